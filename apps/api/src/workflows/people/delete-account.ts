import { forgetNoticesOf } from '../../modules/messages';
import { deleteUser, getUser } from '../../modules/people/accounts';
import { forgetSubscriber } from '../../modules/people/newsletter';
import { anonymiseReviews } from '../../modules/people/reviews';
import type { Tx } from '../../platform/db';

/** Erases what the shop holds about a person, except the orders and invoices that law requires. */
export async function deleteAccount(tx: Tx, userId: string): Promise<void> {
  const user = await getUser(tx, userId);
  // An email that was never confirmed may be someone else's.
  if (user.emailVerifiedAt !== null) await forgetSubscriber(tx, user.email);
  const emails = user.emailVerifiedAt === null ? [] : [user.email];
  await forgetNoticesOf(tx, { emails, phones: [user.provenPhone ?? ''], orderIds: [] });
  await anonymiseReviews(tx, userId);
  await deleteUser(tx, userId);
}
