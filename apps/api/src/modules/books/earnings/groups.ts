import { msg } from '@pallu/messages';
import { countryName } from '@pallu/rules';
import { fromJson, selectAmong, type Reader } from '../../../platform/db';
import type { Trait } from './entries';
import type { Grouping } from './schemas';
import { channelOf, named, sourceOf, type Named } from './sources';

function originOf(origin: string): Parameters<typeof sourceOf>[0] {
  const [channel = '', source = '', campaign = ''] = origin.split('/');
  return { channel, source, campaign };
}

function placeOf(place: string): Named {
  if (place.startsWith('/')) return [place.slice(1), countryName(place.slice(1))];
  return named(place || msg('No address'));
}

/** The trait behind each grouping, and the group that a value of it falls in. `namesOf` names the rest. */
export const GROUPINGS: Record<Grouping, [Trait, (value: string) => Named]> = {
  product: ['product', (id) => [id, '']],
  category: ['category', (id) => [id, id ? '' : msg('No category')]],
  lot: ['lot', (id) => [id, '']],
  channel: ['origin', (origin) => channelOf(originOf(origin).channel)],
  source: ['origin', (origin) => sourceOf(originOf(origin))],
  state: ['place', placeOf],
  courier: ['carrier', (carrier) => [carrier.toLowerCase(), carrier || msg('Not noted')]],
};

/** Of the groups that are records, by id. */
export async function namesOf(
  db: Reader,
  by: Grouping,
  keys: string[],
): Promise<Map<string, string>> {
  if (by === 'lot') {
    const lots = await selectAmong(keys, (ids) =>
      db.selectFrom('lots').select(['id', 'sheet']).where('id', 'in', ids),
    );
    return new Map(lots.map(({ id, sheet }) => [id, fromJson(sheet).title]));
  }
  if (by !== 'product' && by !== 'category') return new Map();
  const table = by === 'product' ? 'products' : 'categories';
  const rows = await selectAmong(keys, (ids) =>
    db.selectFrom(table).select(['id', 'name']).where('id', 'in', ids),
  );
  return new Map(rows.map(({ id, name }) => [id, name]));
}
