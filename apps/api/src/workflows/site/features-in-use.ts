import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import { z } from 'zod';
import type { Shop } from '../../context';
import { DEFAULT_SETTINGS, readSettings } from '../../modules/site/settings';

/** What the back office keeps out of sight until a shop has some use for it. */
export const featureSchema = z
  .enum([
    'orders',
    'unfinishedPayments',
    'courierCash',
    'sales',
    'coupons',
    'collections',
    'addOns',
    'imports',
    'oldLinks',
    'waitingLists',
    'tickets',
    'reviews',
    'missedSearches',
    'subscribers',
    'team',
    'codRules',
    'zones',
    'parcels',
    'whatsApp',
    'connections',
  ])
  .meta({ id: 'Feature' });
type Feature = z.output<typeof featureSchema>;

/** Spelled as the index of staff is, so that shoppers' accounts are not read. */
const IS_STAFF = sql<boolean>`role <> 'user'`;

interface Rows {
  limit: (count: number) => { execute: () => Promise<unknown[]> };
}

async function any(...queries: Rows[]): Promise<boolean> {
  for (const query of queries) if ((await query.limit(1).execute()).length > 0) return true;
  return false;
}

export async function listFeaturesInUse(shop: Shop): Promise<Feature[]> {
  const { db, mailer, messenger, gateway, courier } = shop;
  const { cod, parcels, shipping, legal } = await readSettings(db);
  const orders = db.selectFrom('orders').select('id');

  const inUse: Record<Feature, boolean> = {
    orders: await any(orders, db.selectFrom('customers').select('id')),
    unfinishedPayments: await any(orders.where('status', '=', 'expired')),
    courierCash: await any(
      db.selectFrom('moneyMovements').select('id').where('kind', '=', 'remittance'),
    ),
    sales: await any(db.selectFrom('promotions').select('id')),
    coupons: await any(db.selectFrom('coupons').select('code')),
    // A new shop has two, which have titles of their own and are at their first version.
    collections: await any(
      db
        .selectFrom('collections')
        .select('categoryId')
        .where((eb) => eb('title', '=', '').or('version', '>', 1)),
    ),
    addOns: await any(db.selectFrom('addOns').select('id')),
    imports: await any(
      db.selectFrom('moves').select('id'),
      db.selectFrom('statements').selectAll(),
    ),
    oldLinks: await any(db.selectFrom('redirects').select('path')),
    waitingLists: await any(db.selectFrom('waiters').select('id')),
    tickets: await any(db.selectFrom('tickets').select('id')),
    reviews: await any(db.selectFrom('reviews').select('id')),
    missedSearches: await any(db.selectFrom('missedSearches').select('words')),
    subscribers: await any(db.selectFrom('subscribers').select('email')),
    team: await any(
      db.selectFrom('invitations').select('id'),
      db.selectFrom('users').select('id').where(IS_STAFF).where('role', '<>', 'superadmin'),
    ),
    codRules: !isDeepStrictEqual(cod, DEFAULT_SETTINGS.cod),
    zones: shipping.zones.length > 0 || Boolean(shipping.collectAt || legal.iec || legal.lut),
    parcels: courier !== undefined || !isDeepStrictEqual(parcels, DEFAULT_SETTINGS.parcels),
    whatsApp: messenger !== undefined,
    connections: [mailer, messenger, gateway, courier].some(Boolean),
  };
  return featureSchema.options.filter((feature) => inUse[feature]);
}
