export const ROLES = ['user', 'admin', 'superadmin'] as const;
export type Role = (typeof ROLES)[number];

export function isStaff(role: Role | undefined): boolean {
  return role === 'admin' || role === 'superadmin';
}
