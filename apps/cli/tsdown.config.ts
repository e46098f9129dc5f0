import { cp, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import fonts from '@pallu/api/fonts.json' with { type: 'json' };
import { defineConfig } from 'tsdown';
import own from './package.json' with { type: 'json' };
import root from '../../package.json' with { type: 'json' };

/** The PDF fonts' packages hold every weight, 34 MB in all. Only the files in use are shipped. */
async function addFonts(): Promise<void> {
  const inApi = createRequire(new URL('../api/package.json', import.meta.url));
  for (const file of Object.values(fonts))
    for (const name of [file, file.replace(/\/.*/, '/LICENSE_FONT')])
      await cp(inApi.resolve(`#fonts/${name}`), `dist/fonts/${name}`);
  const scope = { type: 'module', imports: { '#fonts/*': './fonts/*' } };
  await writeFile('dist/package.json', JSON.stringify(scope));
}

export default defineConfig({
  hooks: { 'build:done': addFonts },
  entry: 'src/main.ts',
  // The bundle finds each beside itself, as its source does. They import only the root's dependencies.
  copy: [{ from: '../api/src/**/*.worker.js', flatten: true }],
  platform: 'node',
  target: 'node20.19',
  fixedExtension: false,
  dts: false,
  shims: true,
  // The root's dependencies are what an installed copy gets, so all else must be inside.
  deps: {
    neverBundle: Object.keys(root.dependencies),
    alwaysBundle: (id) => Object.keys(own.dependencies).some((name) => id.startsWith(name)),
    onlyBundle: false,
  },
  inputOptions: { resolve: { conditionNames: ['@pallu/source', 'node', 'default'] } },
  // A process keeps its source in memory. Names stay, for stack traces.
  minify: { compress: true, mangle: false },
  report: false,
});
