import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isForStaffToo, MESSAGES, readCatalogues } from '../src/words/catalogues.js';
import { readSentences } from '../src/words/sentences.js';

const HEADER = '// Written by `npm run generate` from the catalogues.\n\n';
const [catalogues, sentences] = [readCatalogues(), readSentences()];
const codes = Object.keys(catalogues);
const forStaff = codes.filter((code) => isForStaffToo(catalogues[code] ?? {}, sentences));
const names = ['en', ...codes].map((code) => [
  code,
  new Intl.DisplayNames(code, { type: 'language' }).of(code),
]);

writeFileSync(
  join(MESSAGES, 'src/generated/languages.ts'),
  `${HEADER}export const LANGUAGES = ${JSON.stringify(['en', ...codes])};
export const STAFF_LANGUAGES = ${JSON.stringify(['en', ...forStaff])};
export const NAMES: Record<string, string> = ${JSON.stringify(Object.fromEntries(names))};
`,
);
writeFileSync(
  join(MESSAGES, 'src/generated/catalogues.ts'),
  `${HEADER}${codes.map((code) => `import ${code} from '../../catalogues/${code}.json' with { type: 'json' };\n`).join('')}
export const CATALOGUES: Record<string, Record<string, string>> = { ${codes.join(', ')} };
`,
);
