import { readStored, writeStored } from './storage';

export type Theme = 'light' | 'dark';

const THEME_KEY = 'qkv-atlas:theme';
const PREFERS_DARK = '(prefers-color-scheme: dark)';

/** Runs in the page's head, so that the first paint already has the reader's theme. */
export const APPLY_SAVED_THEME = `try{var t=localStorage.getItem('${THEME_KEY}');if(t)document.documentElement.dataset.theme=t}catch(e){}`;

export function applySavedTheme(): void {
  const saved = readStored('localStorage', THEME_KEY);
  if (saved) document.documentElement.dataset.theme = saved;
}

export function currentTheme(): Theme {
  const chosen = document.documentElement.dataset.theme;
  if (chosen === 'light' || chosen === 'dark') return chosen;
  return matchMedia(PREFERS_DARK).matches ? 'dark' : 'light';
}

export function chooseTheme(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
  writeStored('localStorage', THEME_KEY, theme);
}

export function watchTheme(listener: () => void): () => void {
  const system = matchMedia(PREFERS_DARK);
  const observer = new MutationObserver(listener);
  system.addEventListener('change', listener);
  observer.observe(document.documentElement, { attributeFilter: ['data-theme'] });
  return () => {
    system.removeEventListener('change', listener);
    observer.disconnect();
  };
}

export function prefersReducedMotion(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
