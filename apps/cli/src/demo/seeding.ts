import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { AdminClient } from '@pallu/sdk/admin';

/** What every step of stocking the demo works with. */
export interface Seeding {
  admin: AdminClient;
  apiUrl: string;
  asset: (path: string) => Promise<File>;
  /** Sets the shop's clock to so many days ago. */
  goBack: (days: number) => void;
  onProgress: (message: string) => void;
}

export function readerOf(assetsDir: string): Seeding['asset'] {
  return async (path) => new File([await readFile(join(assetsDir, path))], basename(path));
}

export async function uploadPicture({ admin, asset }: Seeding, path: string): Promise<string> {
  return (await admin.uploads.picture(await asset(path))).secure_url;
}
