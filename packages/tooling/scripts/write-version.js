import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../src/workspace.js';

const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
writeFileSync(
  join(ROOT, 'packages/rules/src/version.ts'),
  `/** Written by \`npm run generate\`, from the root's package.json. */\nexport const VERSION = '${version}';\n`,
);
