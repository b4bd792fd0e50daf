'use client';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { Icon } from '@/components/ui/Icon';
import { useTheme } from '@/components/ui/useTheme';
import { chooseTheme } from '@/lib/site/theme';

export function ThemeButton(): ReactNode {
  const other = useTheme() === 'dark' ? 'light' : 'dark';
  return (
    <Button look="quiet" aria-label={`Use the ${other} theme`} onClick={() => chooseTheme(other)}>
      <Icon name="theme" />
    </Button>
  );
}
