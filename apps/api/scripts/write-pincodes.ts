// Rewrites pincodes.json from the GeoNames postal codes of India, whose IN.txt is the argument.
import { readFileSync, writeFileSync } from 'node:fs';
import { findState } from '@pallu/rules';
import Papa from 'papaparse';
import { groupBy } from '../src/platform/collections';

const RENAMED: Record<string, string> = { Chattisgarh: 'Chhattisgarh', Pondicherry: 'Puducherry' };

const { data } = Papa.parse<string[]>(readFileSync(process.argv[2] ?? '', 'utf8'), {
  delimiter: '\t',
  skipEmptyLines: true,
});
const places = data.map(([, pincode = '', , given = '', , district = '']) => {
  const state = findState(pincode.startsWith('194') ? 'Ladakh' : (RENAMED[given] ?? given));
  if (!state) throw new Error(`${given} is no state.`);
  return { pincode, place: `${district.trim()}|${state.code}` };
});
const commonest = [...groupBy(places, ({ pincode }) => pincode).values()].flatMap((offices) =>
  [...groupBy(offices, ({ place }) => place).values()]
    .toSorted((left, right) => right.length - left.length)
    .flat()
    .slice(0, 1),
);
const districts = [...groupBy(commonest, ({ place }) => place)].map(([place, own]) => [
  place,
  own
    .map(({ pincode }) => pincode)
    .sort()
    .join(' '),
]);
const table = {
  credit:
    'GeoNames (https://www.geonames.org), CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/)',
  changes:
    "Only each PIN code's commonest district is kept. States are GST codes, and 194 is Ladakh.",
  districts: Object.fromEntries(districts.sort()) as Record<string, string>,
};
writeFileSync(
  new URL('../src/modules/site/places/pincodes.json', import.meta.url),
  `${JSON.stringify(table, null, 2)}\n`,
);
