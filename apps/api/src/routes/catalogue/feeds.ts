import type { Shop } from '../../context';
import { feedItems, googleFeed, metaFeed, type FeedItem } from '../../modules/catalogue/feeds';
import { readSettings } from '../../modules/site/settings';
import { operation, streamOf, type Api } from '../../platform/http';

export function feedRoutes(app: Api, { db, config: { shopUrl }, shelf }: Shop): void {
  async function liveItems(): Promise<Iterable<FeedItem[]>> {
    await shelf.refresh();
    return feedItems(shelf.list('live', 'newest'), shopUrl);
  }

  app.get(
    '/api/feeds/google.xml',
    operation('public', 'getGoogleFeed', 'Live products for Google Merchant Center', {
      produces: 'application/xml',
    }),
    async (_request, reply) => {
      const { shop } = await readSettings(db);
      return reply
        .type('application/xml; charset=utf-8')
        .send(streamOf(googleFeed(await liveItems(), shop.name, shopUrl)));
    },
  );

  app.get(
    '/api/feeds/meta.csv',
    operation('public', 'getMetaFeed', 'Live products for Instagram, Facebook and WhatsApp', {
      produces: 'text/csv',
    }),
    async (_request, reply) => {
      const feed = metaFeed(await liveItems(), await readSettings(db));
      return reply.type('text/csv; charset=utf-8').send(streamOf(feed));
    },
  );
}
