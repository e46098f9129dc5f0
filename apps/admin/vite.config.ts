import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { spaConfig } from '@pallu/tooling/vite';
import { mergeConfig, type Plugin } from 'vite';

/** Tells the service worker what this build needs to open with no signal, its script first. */
const listFiles: Plugin = {
  name: 'pallu:list-files',
  async writeBundle({ dir = 'dist' }, bundle) {
    const isEntry = (file: (typeof bundle)[string]): number =>
      Number(file.type === 'chunk' && file.isEntry);
    const files = Object.values(bundle)
      .sort((left, right) => isEntry(right) - isEntry(left))
      .map(({ fileName }) => `/${fileName}`)
      .filter((path) => /^\/assets\/.*\.(js|css|json)$/.test(path));
    const worker = join(dir, 'sw.js');
    const source = await readFile(worker, 'utf8');
    await writeFile(worker, source.replace('FILES = []', `FILES = ${JSON.stringify(files)}`));
  },
};

export default mergeConfig(spaConfig('admin'), {
  plugins: [listFiles],
  // One script: on a bad line, a round trip for each page costs more than the bytes do.
  build: { chunkSizeWarningLimit: 1500 },
});
