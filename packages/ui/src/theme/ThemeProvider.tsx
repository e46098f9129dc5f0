import { MantineProvider } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { Toaster } from '../components/toaster/Toaster';
import { THEMES } from './theme';
import './fonts.css';
import './theme-fonts.css';
import './tokens.css';
import './base.css';

interface ThemeStylesProps {
  /** As `themeStyles` gives them. They are never the seller's own text. */
  styles: Record<string, string>;
  nonce?: string;
}

/** Turns the default theme into another, for the whole page. A layout's rules look for `data-theme`. */
export function ThemeStyles({ styles, nonce }: ThemeStylesProps): ReactElement {
  const rules = Object.entries(styles).map(([name, value]) => `${name}:${value}`);
  return (
    <style
      nonce={nonce}
      data-theme={styles['--pallu-theme']}
    >{`:root:root{${rules.join(';')}}`}</style>
  );
}

interface ThemeProviderProps {
  /** The back office is denser, with sans headings. */
  variant?: keyof typeof THEMES;
  /** Lets Mantine's style elements through a content security policy. */
  styleNonce?: string;
  children: ReactNode;
}

/**
 * The theme, the fonts and the toaster. The app imports Mantine's own styles, always as
 * `.layer.css` files, so that ours win in whatever order they load.
 */
export function ThemeProvider({
  variant = 'shop',
  styleNonce = '',
  children,
}: ThemeProviderProps): ReactElement {
  return (
    <MantineProvider
      theme={THEMES[variant]}
      forceColorScheme="light"
      getStyleNonce={() => styleNonce}
    >
      {children}
      <Toaster />
    </MantineProvider>
  );
}
