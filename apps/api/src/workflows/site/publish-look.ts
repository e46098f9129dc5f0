import { publishDraft, readDraft, type LookDraft } from '../../modules/site/look';
import { changeSettings, readSettings } from '../../modules/site/settings';
import type { Tx } from '../../platform/db';

/** The logo lives in the settings, where mail and invoices find it. */
export async function publishLook(tx: Tx, version: number): Promise<LookDraft> {
  const look = await publishDraft(tx, version, (await readSettings(tx)).shop.logo);
  if (typeof look?.logo === 'string') await changeSettings(tx, { shop: { logo: look.logo } });
  return readDraft(tx);
}
