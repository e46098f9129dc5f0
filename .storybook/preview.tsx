import '@mantine/core/styles.layer.css';
import { ThemeProvider } from '@pallu/ui';
import type { Preview } from '@storybook/react-vite';

export default {
  tags: ['autodocs'],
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
