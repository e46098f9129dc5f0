import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { Shop } from '../../context';
import { DEFAULT_SETTINGS, readSettings } from '../../modules/site/settings';

/** The settings that the back office folds away until a shop has some use for them. */
export const featureSchema = z
  .enum(['codRules', 'zones', 'parcels', 'whatsApp', 'connections'])
  .meta({ id: 'Feature' });
type Feature = z.output<typeof featureSchema>;

export async function listFeaturesInUse(shop: Shop): Promise<Feature[]> {
  const { db, mailer, messenger, gateway, courier } = shop;
  const { cod, parcels, shipping, legal } = await readSettings(db);
  const inUse: Record<Feature, boolean> = {
    codRules: !isDeepStrictEqual(cod, DEFAULT_SETTINGS.cod),
    zones: shipping.zones.length > 0 || Boolean(shipping.collectAt || legal.iec || legal.lut),
    parcels: courier !== undefined || !isDeepStrictEqual(parcels, DEFAULT_SETTINGS.parcels),
    whatsApp: messenger !== undefined,
    connections: [mailer, messenger, gateway, courier].some(Boolean),
  };
  return featureSchema.options.filter((feature) => inUse[feature]);
}
