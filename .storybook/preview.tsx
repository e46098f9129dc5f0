import '@mantine/core/styles.layer.css';
import { ThemeProvider } from '@pallu/ui';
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
    variant: { toolbar: { icon: 'paintbrush', items: ['shop', 'admin'], dynamicTitle: true } },
  },
  initialGlobals: { variant: 'shop' },
  decorators: [
    (Story, { globals }) => (
      <ThemeProvider variant={globals.variant === 'admin' ? 'admin' : 'shop'}>
        <Story />
      </ThemeProvider>
    ),
  ],
} satisfies Preview;
