import { fileURLToPath } from 'node:url';
import type { StorybookConfig } from '@storybook/react-vite';
import { catalogueUrls } from '../packages/tooling/src/words/vite-plugin.js';

/** Nothing is sent to these: `screens.tsx` answers in the API's place. */
const ORIGINS = {
  apiUrl: 'http://localhost:4000',
  shopUrl: 'http://localhost:3000',
  adminUrl: 'http://localhost:3001',
};

export default {
  framework: '@storybook/react-vite',
  stories: ['../packages/ui/src/**/*.{mdx,stories.tsx}', '../apps/*/src/app/*.stories.tsx'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  staticDirs: ['public', { from: '../apps/cli/demo-assets', to: 'demo-assets' }],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { backgrounds: false, sidebarOnboardingChecklist: false },
  previewHead: (head = '') =>
    `${head}<script id="pallu-config" type="application/json">${JSON.stringify(ORIGINS)}</script>`,
  async viteFinal(config) {
    const { defaultClientConditions, mergeConfig } = await import('vite');
    // Reading props is slow, and only the library's components have pages that list them.
    for (const plugin of config.plugins ?? []) {
      if (plugin && 'transform' in plugin && plugin.name === 'storybook:react-docgen-plugin')
        Object.assign(plugin, {
          transform: { filter: { id: /packages\/ui\/.*\.tsx$/ }, handler: plugin.transform },
        });
    }
    return mergeConfig(config, {
      plugins: [catalogueUrls()],
      resolve: {
        conditions: ['@pallu/source', ...defaultClientConditions],
        alias: { '@pallu/sdk/realtime': fileURLToPath(new URL('no-socket.ts', import.meta.url)) },
      },
    });
  },
} satisfies StorybookConfig;
