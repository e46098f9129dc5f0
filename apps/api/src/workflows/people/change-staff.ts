import { isStaff, type Role } from '@pallu/rules';
import { changeRole, findUserByEmail, getUser } from '../../modules/people/accounts';
import { recordActivity } from '../../modules/people/activity';
import { markAccepted, requireInvitation } from '../../modules/people/staff';
import type { Tx } from '../../platform/db';
import { conflict } from '../../platform/errors';

export function wordRole(role: Role): string {
  return role === 'admin' ? 'an admin' : `a ${role}`;
}

export async function setRole(tx: Tx, actorId: string, email: string, role: Role): Promise<void> {
  const before = await findUserByEmail(tx, email);
  const { name } = await changeRole(tx, email, role);
  if (before?.role === role) return;
  const who = `${name} (${email})`;
  await recordActivity(
    tx,
    actorId,
    'role',
    isStaff(role) ? `Made ${who} ${wordRole(role)}` : `Removed ${who} from the staff`,
  );
}

/** A link works for one person. Opening it again does nothing, even after they were removed. */
export async function acceptInvitation(tx: Tx, userId: string, token: string): Promise<void> {
  await tx.lock('invitations');
  const { id, name, role, acceptedBy } = await requireInvitation(tx, token, tx.now, userId);
  const user = await getUser(tx, userId);
  if (acceptedBy && isStaff(user.role)) return;
  if (acceptedBy)
    throw conflict(
      'invitation_used',
      "This invitation has been used. Please ask the shop's owner for a new one.",
    );
  if (isStaff(user.role))
    throw conflict(
      'already_staff',
      `You are signed in as ${wordRole(user.role)} already. This link is for ${name} to open.`,
    );
  if (!user.email)
    throw conflict(
      'password_needed',
      'Staff need an email and a password. Sign out of the shop, and open this link again.',
    );
  await markAccepted(tx, id, userId);
  await changeRole(tx, user.email, role);
  await recordActivity(
    tx,
    userId,
    'role',
    `Joined as ${wordRole(role)}, by the invitation for ${name}`,
  );
}
