import type { Seeding } from './seeding';

const FORMER_SHOP = {
  'demo-orders.csv': `Name,Email,Financial Status,Fulfillment Status,Currency,Total,Created at,Lineitem quantity,Lineitem name,Lineitem price,Billing Name
#1001,demo-former@example.com,paid,fulfilled,INR,4200.00,2025-03-01 11:30:00 +0530,1,Demo Ikat Saree,4200.00,Demo Former Customer
#1002,demo-former@example.com,paid,fulfilled,USD,95.00,2025-08-14 09:10:00 -0400,1,Demo Silk Dupatta,95.00,Demo Former Customer`,
  'demo-redirects.csv': 'Redirect from,Redirect to\n/blogs/news/caring-for-silk,/pages/saree-care',
};

/** History and an old link, as if brought from Shopify. */
export async function seedMove({ admin, onProgress }: Seeding): Promise<void> {
  onProgress('Moving in from a former shop');
  if ((await admin.moves.list()).some(({ state }) => state !== 'preview')) return;
  const files = Object.entries(FORMER_SHOP).map(([name, text]) => new File([text], name));
  await admin.moves.start((await admin.moves.create(files))._id);
}
