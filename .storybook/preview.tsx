import '@mantine/core/styles.layer.css';
import { THEME_NAMES, type ThemeName, themeStyles } from '@pallu/rules';
import { ThemeProvider, ThemeStyles } from '@pallu/ui';
import type { Preview } from '@storybook/react-vite';

export default {
  tags: ['autodocs'],
  parameters: {
    a11y: {
      test: 'error',
      options: { runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'] },
    },
    viewport: {
      options: {
        phone: { name: 'Phone', styles: { width: '360px', height: '740px' } },
        desktop: { name: 'Desktop', styles: { width: '1440px', height: '900px' } },
      },
    },
  },
  globalTypes: {
    theme: { toolbar: { icon: 'mirror', items: [...THEME_NAMES], dynamicTitle: true } },
    variant: { toolbar: { icon: 'paintbrush', items: ['shop', 'admin'], dynamicTitle: true } },
  },
  initialGlobals: { variant: 'shop', theme: 'madder' },
  decorators: [
    (Story, { globals }) => (
      <ThemeProvider variant={globals.variant === 'admin' ? 'admin' : 'shop'}>
        {globals.variant !== 'admin' && (
          <ThemeStyles styles={themeStyles(globals.theme as ThemeName)} />
        )}
        <Story />
      </ThemeProvider>
    ),
  ],
} satisfies Preview;
