import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ROOT } from '../workspace.js';

export const MESSAGES = join(ROOT, 'packages/messages');

/** @typedef {Record<string, string>} Catalogue */
/** @typedef {ReturnType<typeof import('./sentences.js').readSentences>} Sentences */

/** @returns {Record<string, Catalogue>} By language. */
export function readCatalogues() {
  const folder = join(MESSAGES, 'catalogues');
  return Object.fromEntries(
    readdirSync(folder).map((file) => [
      basename(file, '.json'),
      JSON.parse(readFileSync(join(folder, file), 'utf8')),
    ]),
  );
}

/**
 * A catalogue that has most of what only staff read must have it all.
 * @param {Catalogue} catalogue
 * @param {Sentences} sentences
 * @returns {boolean}
 */
export function isForStaffToo(catalogue, sentences) {
  const own = [...sentences].filter(([, { forShoppers }]) => !forShoppers);
  return own.filter(([sentence]) => sentence in catalogue).length > own.length / 2;
}

/**
 * @param {Catalogue} catalogue
 * @param {Sentences} sentences
 * @returns {{ sentence: string, file: string }[]} Those that it should have, and lacks.
 */
export function missingFrom(catalogue, sentences) {
  const forStaffToo = isForStaffToo(catalogue, sentences);
  return [...sentences]
    .filter(([sentence, { forShoppers }]) => (forShoppers || forStaffToo) && !catalogue[sentence])
    .map(([sentence, { file }]) => ({ sentence, file }));
}
