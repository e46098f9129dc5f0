import { fileURLToPath } from 'node:url';

// This file and the bundle lie equally deep in apps/cli, so these hold for source and build alike.
function besideCli(path: string): string {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}

export const BUILDS = {
  storefront: besideCli('../storefront/dist'),
  admin: besideCli('../admin/dist'),
};

export const DEMO_ASSETS = besideCli('demo-assets');

/** The installed package that is running. */
export const OWN_RELEASE = besideCli('../..');
