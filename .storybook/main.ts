import type { StorybookConfig } from '@storybook/react-vite';

export default {
  framework: '@storybook/react-vite',
  stories: [
    '../packages/ui/src/stories/*.stories.tsx',
    '../packages/ui/src/components/**/*.stories.tsx',
  ],
  staticDirs: [{ from: '../apps/cli/demo-assets', to: 'demo-assets' }],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
} satisfies StorybookConfig;
