import { hash, verify } from '@node-rs/argon2';
import { newToken } from '../../../platform/ids';

let decoy: Promise<string> | undefined;

export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize());
}

/** Without a hash it checks a decoy, so that an unknown account takes as long as a known one. */
export async function passwordMatches(password: string, stored?: string): Promise<boolean> {
  const against = stored ?? (await (decoy ??= hash(newToken())));
  return verify(against, password.normalize());
}
