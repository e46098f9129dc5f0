export const ROLES = ['user', 'packer', 'admin', 'superadmin'] as const;
export type Role = (typeof ROLES)[number];

export const PERMISSIONS = [
  /** See the orders that are on their way; print, pack and dispatch them. All staff have it. */
  'pack',
  /** See every order; sell, change and cancel. */
  'orders',
  /** Record payments and refunds. */
  'money',
  'catalogue',
  /** Coupons and promotions. */
  'offers',
  /** Who the customers are, and what they write. */
  'customers',
  /** Takings, costs and tax files. */
  'reports',
  /** What the storefront shows. */
  'site',
  'settings',
  /** Read the event feed, as far as the other permissions show it. */
  'events',
  /** Who works here, and what they did. */
  'team',
] as const;
export type Permission = (typeof PERMISSIONS)[number];

const POWERS: Record<Role, readonly Permission[]> = {
  user: [],
  packer: ['pack'],
  admin: PERMISSIONS.filter((permission) => permission !== 'team'),
  superadmin: PERMISSIONS,
};

/** A key can be given none that decides where money goes, who gets in, or what the shop connects to. */
export const KEY_PERMISSIONS = [
  'pack',
  'orders',
  'money',
  'catalogue',
  'offers',
  'customers',
  'reports',
  'site',
] as const satisfies Permission[];
export type KeyPermission = (typeof KEY_PERMISSIONS)[number];

/** A person's role, or a key's own list. */
export type Powers = Role | readonly Permission[];

export function may(role: Powers | undefined, permission: Permission): boolean {
  return (typeof role === 'string' ? POWERS[role] : (role ?? [])).includes(permission);
}

export function isStaff(role: Powers | undefined): boolean {
  return role !== undefined && role !== 'user';
}
