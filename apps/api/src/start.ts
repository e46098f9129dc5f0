import { buildApp, type AppOptions } from './app';
import type { Config } from './config';
import type { Shop } from './context';
import { createJobRunner } from './jobs';
import { prepareOwner } from './modules/people/accounts';
import { systemClock, type Clock } from './platform/clock';
import { editionOf } from './platform/edition';
import type { JobRunner } from './platform/jobs';
import { openShop, type Network } from './shop';

export interface RunningApi {
  shop: Shop;
  jobs: JobRunner;
  /** While the shop has no owner: a link that works once, to create one. */
  setupLink?: string;
  /** As `GET /api/edition`, for a storefront in the same process. */
  edition: () => Promise<string>;
  /** Finishes the requests and jobs under way, then closes the database. */
  close(): Promise<void>;
}

interface StartOptions extends AppOptions, Network {
  clock?: Clock;
}

export async function startApi(
  config: Config,
  { clock = systemClock, ...options }: StartOptions = {},
): Promise<RunningApi> {
  const shop = await openShop(config, clock, options);
  const app = await buildApp(shop, options);
  const jobs = await createJobRunner(shop);

  async function close(): Promise<void> {
    await app.close();
    await shop.watch.stop();
    await jobs.stop();
    await shop.marks.close();
    await shop.db.destroy();
  }

  try {
    await shop.shelf.refresh();
    await app.listen({
      host: config.host,
      port: config.apiPort,
      listenTextResolver: (at) => `The API listens at ${at}`,
    });
    // After listening, so that a second start by mistake does not void the first one's link.
    const token = await prepareOwner(shop.db, config.owner);
    shop.hasStarted = true;
    jobs.start();
    // A clock that jumps would make every job seem stuck.
    if (clock === systemClock) await shop.watch.start();
    const setupLink = token && `${config.adminUrl}/setup?token=${token}`;
    return { shop, jobs, close, setupLink, edition: () => editionOf(shop.db) };
  } catch (error) {
    await close();
    throw error;
  }
}
