import { readCatalogues } from './catalogues.js';
import { readSentences } from './sentences.js';

const ID = 'virtual:catalogue-urls';

/**
 * Gives an app the URL of each language's catalogue, cut down to the app's own sentences.
 * @param {'storefront' | 'admin'} [app] Without one, as in Storybook, nothing is cut.
 * @returns {import('vite').Plugin}
 */
export function catalogueUrls(app) {
  /** @returns {[language: string, json: string][]} */
  function cutCatalogues() {
    const sentences = app && readSentences(app);
    return Object.entries(readCatalogues()).map(([language, catalogue]) => [
      language,
      JSON.stringify(
        Object.fromEntries(
          Object.entries(catalogue).filter(([code]) => sentences?.has(code) ?? true),
        ),
      ),
    ]);
  }

  return {
    name: 'pallu:catalogue-urls',
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    load(id) {
      if (id !== `\0${ID}`) return undefined;
      const urls = cutCatalogues().map(([language, source]) => {
        const name = `words-${language}.json`;
        const url =
          this.environment.mode === 'build'
            ? `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'asset', name, source })}`
            : JSON.stringify(`data:application/json,${encodeURIComponent(source)}`);
        return `${language}: ${url}`;
      });
      return `export default { ${urls.join(', ')} };`;
    },
  };
}
