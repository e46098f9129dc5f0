import { formOf, GST_SELLER, ok } from './release.js';

const OLD_SHOP = {
  'products.csv': `Handle,Title,Type,Status,Option1 Name,Option1 Value,Variant Inventory Tracker,Variant Inventory Qty,Variant Price
moved-stole,Moved Stole,Stoles,active,Title,Default Title,shopify,3,400`,
  'customers.csv': `Customer ID,First Name,Last Name,Email,Accepts Email Marketing,Phone,Note,Tax Exempt
1,Past,Buyer,past@example.com,yes,+919000000005,Likes ikat,no`,
  'orders.csv': `Name,Email,Financial Status,Fulfillment Status,Currency,Total,Refunded Amount,Created at,Lineitem quantity,Lineitem name,Lineitem price,Billing Name
#1001,past@example.com,partially_refunded,fulfilled,INR,800.00,100.00,2026-03-01 12:00:00 +0530,2,Moved Stole,400.00,Past Buyer`,
  'redirects.csv': 'Redirect from,Redirect to\n/pages/weavers,/about',
};

/** A move that is done, one undone and one only previewed, and a plain import. */
export async function moveIn({ owner, runJobs }) {
  async function move(files, ...steps) {
    const { _id } = await ok(owner.post('/api/moves', formOf(files)));
    for (const step of steps) {
      await ok(owner.post(`/api/moves/${_id}/${step}`, {}));
      await runJobs();
    }
  }
  const sheet = (name) => `name,category,price,stock\n${name},Silk,1200,1\n`;
  await move({ 'mistake.csv': sheet('Moved by Mistake') }, 'start', 'undo');
  await move(OLD_SHOP, 'start');
  await ok(owner.upload('/api/imports', 'stock.csv', sheet('Imported Ikat')));
  await move({ 'later.csv': sheet('Only Previewed') });
}

async function dress({ owner }) {
  async function draft(changes) {
    const { version, look } = await ok(owner.get('/api/look/draft'));
    return ok(owner.put('/api/look/draft', { version, look: { ...look, ...changes } }));
  }
  const pages = [{ slug: 'our-looms', title: 'Our looms', blocks: [] }];
  const { version } = await draft({ theme: 'khadi', pages });
  await ok(owner.post('/api/look/publish', { version }));
  await draft({ theme: 'midnight' });
}

/** What release 2 added to the catalogue, the site and the team. Gives the packer. */
export async function furnishShop(shop, { saree, kurta }) {
  const { owner, guest } = shop;
  await shop.configure({ ...GST_SELLER, returns: { windowDays: 7 }, parcels: { cashDays: 3 } });
  await ok(owner.post('/api/whatsapp/check'));
  await ok(
    owner.put(`/api/products/${saree._id}`, {
      stock: 200,
      cost: 1400,
      weight: 700,
      tags: ['festive'],
    }),
  );
  const variants = kurta.variants.map(({ _id, title, price }) => ({
    _id,
    title,
    price,
    stock: 50,
  }));
  await ok(owner.put(`/api/products/${kurta._id}`, { variants }));
  await ok(owner.post('/api/collections', { title: 'Festive', rule: { tags: ['festive'] } }));
  const lot = (await ok(owner.get('/api/lots'))).find(({ title }) => title === 'Open Lot');
  await ok(owner.put(`/api/lots/${lot._id}/cost`, { cost: 1700 }));
  await ok(guest.post('/api/lot-pages/coming-lot/waiters', { email: 'waiter@example.com' }));
  await ok(guest.post('/api/missed-searches', { q: 'lehenga' }));
  await ok(guest.post('/api/old-links', { path: '/pages/lost' }));
  await dress(shop);

  const invite = (name) => ok(owner.post('/api/invitations', { name, role: 'packer' }));
  const packer = await shop.newUser('packer@example.com');
  const token = new URL((await invite('Packer')).url).searchParams.get('token');
  await ok(packer.post('/api/invitations/accept', { token }));
  return packer;
}

/** Customers who were merged, restricted and erased, and one with an account. */
export async function keepCustomers({ owner }, { cod, buy, paidDelivered }, { shopper, packer }) {
  const person = (digit) => ({
    userPhone: `900000001${digit}`,
    userEmail: `person${digit}@example.com`,
  });
  const recordOf = async (order) => (await order.read()).customerId;

  const kept = await recordOf(await buy('customerKept', person(1)));
  const merged = await cod('customerMerged', person(2));
  await ok(packer.post(`${merged.path}/steps`, { step: 'pack' }));
  await ok(owner.post(`/api/customers/${kept}/merged`, { customerId: await recordOf(merged) }));
  await ok(owner.patch(`/api/customers/${kept}`, { note: 'Has two phones', prepaidOnly: true }));
  await ok(
    owner.delete(
      `/api/customers/${await recordOf(await paidDelivered('customerErased', person(3)))}`,
    ),
  );

  const extras = {
    shopperNote: 'Ring twice',
    giftMessage: 'For you',
    cameFrom: { source: 'instagram' },
  };
  await buy(
    'paidByAccount',
    { ...extras, userEmail: shopper.email, userPhone: '9123456780' },
    shopper,
  );
}

/** One WhatsApp message that was read and answered, and one that could not be sent yet. */
export async function leaveMessagesWaiting({ whatsApp, runJobs }, { cod }) {
  const chatting = {
    userPhone: '9000000020',
    userEmail: 'chats@example.com',
    whatsappUpdates: true,
  };
  await cod('whatsAppRead', chatting);
  await runJobs();
  await whatsApp.markRead('+919000000020');
  await whatsApp.say('+919000000020', 'When will it come?');
  await runJobs();
  whatsApp.setFault('throttled');
  await cod('whatsAppWaiting', { ...chatting, userPhone: '9000000021' });
  await runJobs();
}
