import { getUser, refuseIfLastSuperadmin } from '../../modules/people/accounts';
import { erasePerson } from '../../modules/people/erasures';
import { anonymiseReviews } from '../../modules/people/reviews';
import { type Tables, type Tx } from '../../platform/db';
import { nationalDigits } from '../../platform/phones';

/** Erases the account, and what is known by its proven phone and email. Orders and invoices stay. */
export async function forgetAccount(tx: Tx, user: Tables['users']): Promise<void> {
  const { id: userId, email, emailVerifiedAt, provenPhone } = user;
  const person = {
    userIds: [userId],
    // An email that was never confirmed may be someone else's.
    emails: emailVerifiedAt === null ? [] : [email],
    phones: provenPhone ? [provenPhone, nationalDigits(provenPhone)] : [],
  };
  await anonymiseReviews(tx, userId);
  await erasePerson(tx, person);
}

export async function deleteAccount(tx: Tx, userId: string): Promise<void> {
  await refuseIfLastSuperadmin(tx, userId, 'deleted');
  await forgetAccount(tx, await getUser(tx, userId));
}
