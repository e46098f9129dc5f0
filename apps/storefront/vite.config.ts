import { spaConfig } from '@pallu/tooling/vite';
import { defaultServerConditions, mergeConfig } from 'vite';

/** The small parts that home, the lists and a product's page share. */
const BROWSING =
  /rules\/src\/(?!states)|icons-react|components\/(choice|facts|option-picker|pagination|picture|price|product-card|quantity-stepper|rating-stars|tabs|tag)\/|use-swipe|ProductTile|ProductRows|scroll-row|data\/(listings|own-hold|picture-sizes|places|reviews)|TellMe|messages\/src\/react|routes\/Page/;

export default mergeConfig(spaConfig('storefront'), {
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
