import { msg } from '@pallu/messages';
import { lockLot } from '../../modules/catalogue/lots';
import { lockProduct } from '../../modules/catalogue/products';
import { addWaiter } from '../../modules/catalogue/waitlist';
import { grantConsent, WAITING_LIST } from '../../modules/messages';
import { customerKeyOf } from '../../modules/people/customers';
import { localeFor, readSettings } from '../../modules/site/settings';
import type { Tx } from '../../platform/db';
import { conflict, invalid, notFound } from '../../platform/errors';
import { sha256 } from '../../platform/ids';

interface Reach {
  phone?: string;
  email?: string;
  network: string;
}

/** Asking to be told is also the consent that WhatsApp needs for telling. */
async function admit(
  tx: Tx,
  { phone = '', email = '', network }: Reach,
): Promise<{ key: string; email: string; locale: string; ipHash: string }> {
  const key = customerKeyOf({ phone, email });
  if (!key) throw invalid('phone', msg('Please give a mobile number or an email.'));
  if (phone) await grantConsent(tx, key, 'marketing', WAITING_LIST);
  return { key, email, locale: localeFor(await readSettings(tx)), ipHash: sha256(network) };
}

/** The product is locked, so it cannot come back between this look and the row. */
export async function waitForPiece(
  tx: Tx,
  productId: string,
  { variantId, ...reach }: Reach & { variantId?: string },
): Promise<void> {
  const { status, variants, minLength } = await lockProduct(tx, productId);
  const wanted = variants.filter(({ id }) => id === (variantId ?? id));
  if (status !== 'live' || wanted.length === 0) throw notFound(msg('Product not found'));
  if (wanted.some(({ stock }) => stock === null || stock >= (minLength ?? 1)))
    throw conflict('in_stock', msg('Good news: it is in stock now.'));
  await addWaiter(tx, {
    ...(await admit(tx, reach)),
    productId,
    ...(variants.length > 1 && { variantId }),
  });
}

export async function waitForLot(tx: Tx, slug: string, reach: Reach): Promise<void> {
  const lot = await tx.selectFrom('lots').select('id').where('slug', '=', slug).executeTakeFirst();
  if (!lot) throw notFound(msg('Lot not found'));
  if ((await lockLot(tx, lot.id)).openedAt !== null)
    throw conflict('in_stock', msg('Good news: it has opened.'));
  await addWaiter(tx, { ...(await admit(tx, reach)), lotId: lot.id });
}
