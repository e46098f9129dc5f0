import { mkdir, readFile, writeFile } from 'node:fs/promises';
import openapiTypes, { astToString, type OpenAPI3 } from 'openapi-typescript';

const DESCRIPTION = new URL('../../../apps/api/openapi.json', import.meta.url);
const FOLDER = new URL('../src/generated/', import.meta.url);
const HEADER = '// Written from openapi.json by `npm run generate`. Do not edit.\n\n';

const description = JSON.parse(await readFile(DESCRIPTION, 'utf8')) as OpenAPI3;
const types = astToString(await openapiTypes(description, { defaultNonNullable: false }));
const models = Object.keys(description.components?.schemas ?? {}).map(
  (name) => `export type ${name} = components['schemas']['${name}'];\n`,
);

await mkdir(FOLDER, { recursive: true });
await writeFile(new URL('api.ts', FOLDER), HEADER + types);
await writeFile(
  new URL('models.ts', FOLDER),
  `${HEADER}import type { components } from './api';\n\n${models.join('')}`,
);
