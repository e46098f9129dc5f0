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

export function may(role: Role | undefined, permission: Permission): boolean {
  return role !== undefined && POWERS[role].includes(permission);
}

export function isStaff(role: Role | undefined): boolean {
  return may(role, 'pack');
}
