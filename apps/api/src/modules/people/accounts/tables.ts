import type { Role } from '@pallu/rules';
import type { Flag } from '../../../platform/db';

export interface UserRow {
  id: string;
  name: string;
  email: string;
  emailVerifiedAt: number | null;
  phone: string | null;
  avatar: string;
  passwordHash: string;
  role: Role;
  createdAt: number;
}

export type SecretPurpose = 'setup' | 'reset-password' | 'reset-link' | 'verify-email';

export interface AddressRow {
  id: string;
  userId: string;
  name: string;
  phone: string;
  line1: string;
  line2: string;
  city: string;
  state: string;
  pincode: string;
  isDefault: Flag;
  createdAt: number;
}

declare module '../../../platform/db/tables' {
  interface Tables {
    users: UserRow;
    sessions: { id: string; userId: string; expiresAt: number; createdAt: number };
    oneTimeSecrets: {
      id: string;
      purpose: SecretPurpose;
      userId: string | null;
      secretHash: string;
      attempts: number;
      ipHash: string | null;
      expiresAt: number;
    };
    addresses: AddressRow;
    knownSources: { userId: string; sourceHash: string; seenAt: number };
    identities: { issuer: string; subject: string; userId: string; createdAt: number };
  }
}
