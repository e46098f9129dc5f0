import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './src/workspace.js';

const { dependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const entry = ['scripts/*.{ts,js}', '**/*.{test,stories}.{ts,tsx}'];

/** @type {import('knip').KnipConfig} */
export default {
  workspaces: {
    // The root's dependencies are for the built command, and the scripts start Turbo by name.
    '.': { ignoreDependencies: [...Object.keys(dependencies), 'turbo'] },
    '{apps,packages}/*': { entry },
    'apps/cli': { entry: [...entry, 'bin/*.js'], ignoreBinaries: ['ffmpeg'] },
    'packages/tooling': { entry: [...entry, '*.js'] },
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
