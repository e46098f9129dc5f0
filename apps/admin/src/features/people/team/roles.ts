import type { Invitation } from '@pallu/sdk';

export const STAFF_ROLES: Record<Invitation['role'], { label: string; can: string }> = {
  packer: {
    label: 'Packer',
    can: 'Sees, prints, packs and dispatches orders. Sees no takings, costs, customer list or settings.',
  },
  admin: { label: 'Admin', can: 'Can do everything but change roles and read the activity log.' },
};
