import type { Alert, Role } from '@pallu/rules';
import { holdsPersonalData, type Flag, type Json } from '../../../platform/db';

export interface UserRow {
  id: string;
  name: string;
  /** Empty for an account that was made by a code on WhatsApp, or by a helper with her phone. */
  email: string;
  emailVerifiedAt: number | null;
  /** As typed, by anyone. */
  phone: string | null;
  /** In E.164. It signs in, and shows that phone's orders. */
  provenPhone: string | null;
  avatar: string;
  passwordHash: string;
  role: Role;
  /** The language of her back office. */
  locale: string;
  createdAt: number;
}

export type SecretPurpose =
  'setup' | 'reset-password' | 'reset-link' | 'verify-email' | 'passkey-challenge';

export interface PasskeyRow {
  id: string;
  userId: string;
  /** This and the key are in base64url. */
  credentialId: string;
  publicKey: string;
  counter: number;
  /** The back office's host name when it was made. It works on no other. */
  host: string;
  name: string;
  createdAt: number;
  lastUsedAt: number | null;
}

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
  country: string;
  isDefault: Flag;
  createdAt: number;
}

/** A browser of the staff that gets pushes. */
export interface DeviceRow {
  id: string;
  userId: string;
  sessionId: string;
  endpoint: string;
  p256dh: string;
  auth: string;
  alerts: Json<Alert[]>;
  seenAt: number;
}

declare module '../../../platform/db/tables' {
  interface Tables {
    users: UserRow;
    sessions: {
      id: string;
      userId: string;
      expiresAt: number;
      createdAt: number;
      /** When a passkey or a recovery code proved it. */
      provedAt: number | null;
    };
    passkeys: PasskeyRow;
    recoveryCodes: { userId: string; codeHash: string };
    oneTimeSecrets: {
      id: string;
      purpose: SecretPurpose;
      userId: string | null;
      secretHash: string;
      attempts: number;
      ipHash: string | null;
      expiresAt: number;
    };
    phoneChallenges: {
      id: string;
      phone: string;
      label: string;
      codeHash: string | null;
      attempts: number;
      expiresAt: number;
    };
    devices: DeviceRow;
    addresses: AddressRow;
    knownSources: { userId: string; sourceHash: string; seenAt: number };
    identities: { issuer: string; subject: string; userId: string; createdAt: number };
  }
}
holdsPersonalData('users', { by: { id: ['userIds'] }, withheld: ['passwordHash'] });
for (const table of [
  'sessions',
  'oneTimeSecrets',
  'devices',
  'knownSources',
  'identities',
  'passkeys',
  'recoveryCodes',
] as const)
  holdsPersonalData(table, { by: { userId: ['userIds'] }, withheld: 'all' });
holdsPersonalData('phoneChallenges', { by: { phone: ['phones'] }, withheld: 'all' });
holdsPersonalData('addresses', { by: { userId: ['userIds'] } });
