import { findOwner } from '../../modules/people/accounts';
import { readSettings } from '../../modules/site/settings';
import type { Reader } from '../../platform/db';

/** Where the shop's own notices go: its contact email, or until there is one, the owner's. */
export async function sellerEmail(db: Reader): Promise<string> {
  return (await readSettings(db)).contact.email || ((await findOwner(db))?.email ?? '');
}
