import { msg, type Phrase } from '@pallu/messages';
import { isStaff, type Role } from '@pallu/rules';
import { changeRole, findUserByEmail, getUser } from '../../modules/people/accounts';
import { recordActivity } from '../../modules/people/activity';
import { markAccepted, requireInvitation } from '../../modules/people/staff';
import type { Tx } from '../../platform/db';
import { conflict, notFound } from '../../platform/errors';

export function wordRole(role: Role): Phrase {
  return msg(
    '{role, select, admin {an admin} packer {a packer} superadmin {a superadmin} other {a user}}',
    { role },
  );
}

export async function setRole(
  tx: Tx,
  actorId: string,
  { userId, email = '' }: { userId?: string; email?: string },
  role: Role,
): Promise<string> {
  const user = userId ? await getUser(tx, userId) : await findUserByEmail(tx, email);
  if (!user) throw notFound(msg('No account has this email. Ask them to register first.'));
  await changeRole(tx, user.id, role);
  const login = user.email || (user.phone ?? '');
  if (user.role === role) return login;
  const who = `${user.name} (${login})`;
  await recordActivity(
    tx,
    actorId,
    'role',
    isStaff(role)
      ? msg('Made {who} {role}', { who, role: wordRole(role) })
      : msg('Removed {who} from the staff', { who }),
  );
  return login;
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
      msg("This invitation has been used. Please ask the shop's owner for a new one."),
    );
  if (isStaff(user.role))
    throw conflict(
      'already_staff',
      msg('You are signed in as {role} already. This link is for {name} to open.', {
        role: wordRole(user.role),
        name,
      }),
    );
  if (!user.email && user.provenPhone)
    throw conflict(
      'password_needed',
      msg('Staff need a password. Sign out of the shop, and open this link again.'),
    );
  await markAccepted(tx, id, userId);
  await changeRole(tx, userId, role);
  await recordActivity(
    tx,
    userId,
    'role',
    msg('Joined as {role}, by the invitation for {name}', { role: wordRole(role), name }),
  );
}
