import { msg, type Phrase } from '@pallu/messages';
import type { Invitation, User } from '@pallu/sdk';

export const ROLE_NAMES: Record<User['role'], Phrase> = {
  user: msg('Customer'),
  packer: msg('Packer'),
  admin: msg('Admin'),
  superadmin: msg('Owner'),
};

export const ROLE_POWERS: Record<Invitation['role'], Phrase> = {
  packer: msg(
    'A packer sees, prints, packs and dispatches orders. She sees no sales, costs, customer list or settings.',
  ),
  admin: msg('An admin can do everything except change roles and read the activity log.'),
};
