import type { Shop } from '../../context';
import type { Api } from '../../platform/http';
import { addOnRoutes } from './add-ons';
import { browsingRoutes } from './browsing';
import { categoryRoutes } from './categories';
import { collectionRoutes } from './collections';
import { feedRoutes } from './feeds';
import { lotRoutes } from './lots';
import { matchingRoutes } from './matching';
import { mediaRoutes } from './media';
import { missedSearchRoutes } from './missed-searches';
import { productRoutes } from './products';
import { sharingRoutes } from './sharing';
import { stockRoutes } from './stock';
import { waitlistRoutes } from './waitlist';

export async function catalogueRoutes(app: Api, shop: Shop): Promise<void> {
  browsingRoutes(app, shop);
  sharingRoutes(app, shop);
  productRoutes(app, shop);
  matchingRoutes(app, shop);
  categoryRoutes(app, shop);
  collectionRoutes(app, shop);
  missedSearchRoutes(app, shop);
  addOnRoutes(app, shop);
  await mediaRoutes(app, shop);
  lotRoutes(app, shop);
  waitlistRoutes(app, shop);
  feedRoutes(app, shop);
  stockRoutes(app, shop);
}
