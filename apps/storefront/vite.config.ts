import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { spaConfig } from '@pallu/tooling/vite';
import { defaultServerConditions, mergeConfig, type Plugin } from 'vite';

/** Writes .br and .gz beside each script and style sheet, so that no server compresses them again. */
const precompress: Plugin = {
  name: 'pallu:precompress',
  applyToEnvironment: ({ name }) => name === 'client',
  async writeBundle({ dir = 'dist' }) {
    const assets = join(dir, 'assets');
    const names = (await readdir(assets)).filter((name) => /\.(js|css|json)$/.test(name));
    await Promise.all(
      names.map(async (name) => {
        const file = join(assets, name);
        const content = await readFile(file);
        await writeFile(`${file}.br`, await promisify(brotliCompress)(content));
        await writeFile(`${file}.gz`, await promisify(gzip)(content, { level: 9 }));
      }),
    );
  },
};

/** The small parts that home, the lists and a product's page share. */
const BROWSING =
  /rules\/src|icons-react|components\/(choice|facts|pagination|picture|price|product-card|quantity-stepper|rating-stars|tabs|tag)\/|use-swipe|ProductTile|ProductRows|scroll-row|data\/(listings|picture-sizes)|routes\/Page/;

export default mergeConfig(spaConfig('storefront'), {
  plugins: [precompress],
  builder: {},
  environments: {
    client: {
      build: {
        // One small sheet, which the server writes into the page to spare a round trip.
        cssCodeSplit: false,
        modulePreload: { polyfill: false },
        // Many small files compress worse and arrive later.
        rolldownOptions: {
          output: {
            codeSplitting: {
              groups: [
                { name: 'shop', tags: ['$initial'] },
                { name: 'browsing', test: BROWSING, minShareCount: 2 },
              ],
            },
          },
        },
      },
    },
    // The same app for the server, whole in one file, so that an installed shop needs no React.
    ssr: {
      resolve: { noExternal: true, conditions: ['@pallu/source', ...defaultServerConditions] },
      define: { 'process.env.NODE_ENV': '"production"' },
      build: {
        outDir: 'dist/.server',
        manifest: false,
        copyPublicDir: false,
        minify: true,
        rolldownOptions: {
          input: 'src/render.tsx',
          output: { entryFileNames: 'render.mjs', codeSplitting: false },
        },
      },
    },
  },
});
