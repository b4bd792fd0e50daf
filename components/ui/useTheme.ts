import { useSyncExternalStore } from 'react';
import { type Theme, currentTheme, watchTheme } from '@/lib/site/theme';

/** For canvases, which must repaint when the theme changes. Everything else follows the CSS tokens. */
export function useTheme(): Theme {
  return useSyncExternalStore(watchTheme, currentTheme, () => 'light');
}
