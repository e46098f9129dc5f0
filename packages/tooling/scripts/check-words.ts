import { placeholdersOf } from '@pallu/messages';
import { missingFrom, readCatalogues } from '../src/words/catalogues.js';
import { readSentences } from '../src/words/sentences.js';

function shapeOf(template: string): string {
  try {
    return placeholdersOf(template).join();
  } catch {
    return 'a brace out of place';
  }
}

const sentences = readSentences();
const faults = Object.entries(readCatalogues()).flatMap(([language, catalogue]) =>
  [
    ...missingFrom(catalogue, sentences).map(({ sentence, file }) => [
      `lacks, from ${file}`,
      sentence,
    ]),
    ...Object.entries(catalogue).flatMap(([sentence, translated]) => {
      if (!sentences.has(sentence)) return [['has what no code says', sentence]];
      return shapeOf(sentence) === shapeOf(translated)
        ? []
        : [['changes the placeholders of', sentence]];
    }),
  ].map(([fault, sentence]) => `${language}.json ${fault}: ${JSON.stringify(sentence)}`),
);

console.log(faults.join('\n') || `All ${sentences.size} sentences are translated.`);
process.exitCode = faults.length > 0 ? 1 : 0;
