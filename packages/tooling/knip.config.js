import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './src/workspace.js';

const { dependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const TESTS = '**/*.{test,stories}.{ts,tsx}';
const entry = ['scripts/*.{ts,js}', TESTS];

/** @type {import('knip').KnipConfig} */
export default {
  workspaces: {
    // The root's dependencies are for the built command, and the scripts start Turbo by name.
    '.': { ignoreDependencies: [...Object.keys(dependencies), 'turbo'] },
    '{apps,packages}/*': { entry },
    'apps/admin': { entry: [TESTS, 'public/sw.js'] },
    'apps/cli': { entry: [...entry, 'bin/*.js'], ignoreBinaries: ['caddy'] },
    'apps/storefront': { entry: [TESTS, 'src/render.tsx'] },
    'apps/api': {
      entry: [...entry, 'releases/*/recorder/record.js', 'src/**/*.worker.js'],
      // Their files are found through `#fonts/`.
      ignoreDependencies: [/^@expo-google-fonts\//],
    },
    'packages/demo-art': { ignoreBinaries: ['ffmpeg'] },
    'packages/e2e': {
      entry: [TESTS, 'stories/*.ts'],
      ignoreBinaries: ['openssl', 'prlimit'],
      // The package test starts them by their paths.
      ignoreDependencies: ['@hey-api/openapi-ts', '@redocly/cli'],
    },
    'packages/tooling': { entry: [...entry, '*.js'] },
  },
  ignoreIssues: {
    // `#fonts/` is given to require.resolve.
    'apps/api/package.json': ['subpaths'],
    'packages/sdk/src/generated/*': ['types'],
  },
  ignoreExportsUsedInFile: { interface: true, type: true },
  compilers: {
    // Fonts and Mantine's styles are imported by style sheets.
    css: (/** @type {string} */ text) =>
      [...text.matchAll(/(?:@import\s+|url\()['"]([^'"/][^'":]*)['"]/g)]
        .map(([, path]) => `import '${path}';`)
        .join('\n'),
  },
};
