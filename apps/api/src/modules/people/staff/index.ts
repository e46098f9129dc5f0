import { msg } from '@pallu/messages';
import { DAY } from '@pallu/rules';
import { z } from 'zod';
import { holdsNoPersonalData, type Reader, type Tx } from '../../../platform/db';
import { ShopError } from '../../../platform/errors';
import { newId, newToken, sha256 } from '../../../platform/ids';

export const invitedRoleSchema = z.enum(['packer', 'admin']);

export interface Invitation {
  id: string;
  tokenHash: string;
  /** Whom it is meant for, as the owner calls them. */
  name: string;
  role: z.output<typeof invitedRoleSchema>;
  invitedBy: string;
  acceptedBy: string | null;
  expiresAt: number;
}

declare module '../../../platform/db/tables' {
  interface Tables {
    invitations: Invitation;
  }
}
holdsNoPersonalData('invitations');

const LIFETIME = 3 * DAY;

/** The token is given once, and only its hash is kept. */
export async function createInvitation(
  tx: Tx,
  fields: Pick<Invitation, 'name' | 'role' | 'invitedBy'>,
): Promise<Invitation & { token: string }> {
  const token = newToken();
  const invitation = {
    ...fields,
    id: newId(),
    tokenHash: sha256(token),
    acceptedBy: null,
    expiresAt: tx.now + LIFETIME,
  };
  await tx.deleteFrom('invitations').where('expiresAt', '<=', tx.now).execute();
  await tx.insertInto('invitations').values(invitation).execute();
  return { ...invitation, token };
}

export function openInvitations(db: Reader, now: number): Promise<Invitation[]> {
  return db
    .selectFrom('invitations')
    .selectAll()
    .where('acceptedBy', 'is', null)
    .where('expiresAt', '>', now)
    .orderBy('id')
    .execute();
}

/** One that is open, or that this user has accepted. */
export async function requireInvitation(
  db: Reader,
  token: string,
  now: number,
  userId?: string,
): Promise<Invitation> {
  const invitation = await db
    .selectFrom('invitations')
    .selectAll()
    .where('tokenHash', '=', sha256(token))
    .where('expiresAt', '>', now)
    .executeTakeFirst();
  if (invitation && [null, userId].includes(invitation.acceptedBy)) return invitation;
  throw new ShopError(
    404,
    'invalid_token',
    msg(
      "This invitation has been used or withdrawn, or has expired. Please ask the shop's owner for a new one.",
    ),
  );
}

export async function markAccepted(tx: Tx, id: string, acceptedBy: string): Promise<void> {
  await tx.updateTable('invitations').set({ acceptedBy }).where('id', '=', id).execute();
}

export async function withdrawInvitation(tx: Tx, id: string): Promise<void> {
  await tx.deleteFrom('invitations').where('id', '=', id).execute();
}
