import { HOUR } from '@pallu/rules';
import type { PushService, Shiprocket } from '@pallu/sandbox';
import { noticeFlood } from '../../modules/orders';
import { ok } from '../caller';
import { formOf } from '../imports';
import { omit } from '../ledger-corrections';
import { cartOf, GST_SELLER, IN_NEW_JERSEY, orderActions, orderBody } from '../orders';
import { OWNER, type TestShop } from '../shop';
import { chatActions } from '../whatsapp';
import type { Subject } from './calls';
import { PHOTO, SHEETS } from './files';
import { orderSubjects } from './orders';
import { ids, samplesByName } from './samples';

/** A figure that comes about in no other way. */
export const COST = 777.13;

/** Gives right values for any call, and for a path fresh things in each state that it can act on. */
export async function stockShop(shop: TestShop, courier: Shiprocket, push: PushService) {
  const { configure } = orderActions(shop);
  const { newShopper, settle } = chatActions(shop);
  const get = (path: string) => ok(shop.owner.get(`/api/${path}`));
  const post = (path: string, body?: unknown) => ok(shop.owner.post(`/api/${path}`, body));
  const made = async (path: string, body?: unknown) => [{ id: (await post(path, body))._id }];
  const listed = async (path: string) =>
    ids(await get(path))
      .slice(0, 4)
      .map((id) => ({ id }));

  await configure({
    ...GST_SELLER,
    payments: { upi: true, upiAddress: 'test-shop@examplebank' },
    returns: { windowDays: 7 },
    shipping: {
      zones: [{ name: 'America', countries: ['US'], fee: 1500 }],
      collectAt: 'At the studio',
    },
  });
  const image = (await ok(shop.owner.upload('/api/uploads', 'photo.jpg', PHOTO))).secure_url;
  const products = [
    await shop.addProduct({ stock: 9999, image, cost: COST }),
    await shop.addProduct({ stock: 9999, unit: 'metre' }),
  ];
  const productIds = ids(products);
  const categoryIds = ids(await get('categories'));
  await post('coupons', { code: 'TEN', kind: 'percent', value: 10 });
  await settle();

  const { order, unpaid, delivered, byToken, changed, unspoilt, orders, ORDERS, PARCELS } =
    orderSubjects(shop, courier, products);
  let count = 0;

  async function lot(publish: boolean, at?: string): Promise<Subject> {
    const { _id, sheet } = await post('lots', {});
    await ok(shop.owner.put(`/api/lots/${_id}/photos/one`, formOf({ 'one.jpg': PHOTO })));
    const pieces = [{ price: 1500, name: '', photos: [{ key: 'one', takenAt: 0 }] }];
    await ok(
      shop.owner.put(`/api/lots/${_id}`, { ...sheet, title: 'Lot', category: 'Silk', pieces }),
    );
    const url = publish ? (await post(`lots/${_id}/publish`, { at })).url : '';
    return { id: _id, key: 'one', slug: url.split('/').at(-1) };
  }

  async function live(): Promise<Subject[]> {
    const { _id, slug } = await post('lives', { productIds });
    const key = `visitor-of-a-live-number-${++count}`;
    const model = { number: 1, buyer: { name: 'Test', phone: '9876543210' } };
    const { claims } = await post(`live-pages/${slug}/visitors/${key}/claims`, model);
    return [{ id: _id, slug, key, claimId: claims[0]._id, number: [1, 2], showing: [2], model }];
  }

  async function counter(): Promise<Subject[]> {
    const { cartItems } = orderBody(products);
    const [sale, stall] = [
      await post('counter/sales', { cartItems }),
      await post('stalls', { cartItems }),
    ];
    const counted = { openingCash: 0, cashCounted: 100, upiCounted: 0 };
    const items = [{ variantId: stall.pieces[0].variantId, quantity: 1 }];
    return [
      { id: sale._id, day: '2026-11-01', model: { cartItems, cash: sale.total, ...counted } },
      { id: stall._id, model: { items, cash: 100, soldAt: '2026-11-01T00:00:00Z' } },
    ];
  }

  async function move(start: boolean): Promise<Subject> {
    const sheets = Object.fromEntries(SHEETS.map((sheet, index) => [`${index}.csv`, sheet]));
    await shop.runJobs();
    const { _id, files, revision } = await post('moves', formOf(sheets));
    if (start) await post(`moves/${_id}/start`, {});
    await shop.runJobs();
    return { id: _id, fileId: ids(files), _id: ids(files), revision, locations: 'Studio' };
  }

  async function customers(): Promise<Subject[]> {
    const [one, merged, other] = [await delivered(), await delivered(), await unspoilt(delivered)];
    await post(`customers/${one.customerId}/merged`, { customerId: merged.customerId });
    return [{ id: one.customerId, mergedId: merged.customerId, customerId: other.customerId }];
  }

  /** With a link, and a margin of which a part has been paid. */
  async function reseller(byLink: boolean): Promise<Subject[]> {
    const { customerId: id } = await delivered();
    const terms = { reseller: { name: 'Resold', percentOff: 10 }, blocked: false };
    await ok(shop.owner.patch(`/api/customers/${id}`, terms));
    const { url } = await post(`customers/${id}/reseller/link`);
    const sale = {
      ...omit(orderBody([products[0]]), 'paymentMethod'),
      resellerId: id,
      collectAmount: 9000,
    };
    const { _id } = await post('orders', sale);
    await post(`orders/${_id}/steps`, { step: 'dispatch' });
    await post(`orders/${_id}/payments`, { method: 'cod' });
    const { payouts } = await post(`customers/${id}/reseller/payouts`, { amount: 1 });
    const token = new URL(url).searchParams.get('token');
    const payout = { id, payoutId: ids(payouts), model: { amount: 1, method: 'upi' } };
    return [byLink ? { token, model: sale } : payout];
  }

  async function code(): Promise<Subject[]> {
    const { digits, phone } = newShopper();
    const { challenge } = await post('auth/request-code', { phone: digits });
    await settle();
    return [{ challenge, code: /\d{6}/.exec(shop.whatsApp.messages(phone).at(-1).text)[0] }];
  }

  async function signedInByCode() {
    const caller = shop.guest.with({});
    await ok(caller.post('/api/auth/verify-code', (await code())[0]));
    return caller;
  }

  /** A customer who has some, and an unpaid order to spend it on. */
  async function credit(): Promise<Subject[]> {
    const { customerId: id, token } = await unpaid();
    const gift = { kind: 'goodwill', amount: 100 };
    const { creditHistory } = await post(`customers/${id}/credit`, gift);
    const { url } = await post(`customers/${id}/credit-link`);
    const use = { amount: 1, token: new URL(url).searchParams.get('token') };
    return [gift, use].map((model) => ({ id, token, entryId: ids(creditHistory), model }));
  }

  async function soldOut(): Promise<Subject[]> {
    const { _id, variants } = await shop.addProduct({ stock: 0 });
    await post(`products/${_id}/waiters`, { email: 'waiter@example.com' });
    return [{ id: _id, variantId: ids(variants) }];
  }

  async function look(): Promise<Subject[]> {
    const draft = await get('look/draft');
    const pages = [{ slug: 'looms', title: 'Looms', blocks: [] }];
    const saved = await ok(
      shop.owner.put('/api/look/draft', { ...draft, look: { ...draft.look, pages } }),
    );
    const { version } = await post('look/publish', { version: saved.version });
    return [{ version, slug: 'looms', accent: ['', '#000000', '#ffffff'] }];
  }

  async function device(): Promise<Subject[]> {
    const { subscription } = push.subscribe((await get('devices')).publicKey);
    const { _id } = await ok(
      shop.owner.put('/api/devices', { ...subscription, alerts: ['orders'] }),
    );
    return [{ id: _id, endpoint: subscription.endpoint, ...subscription.keys }];
  }

  async function flood(): Promise<Subject[]> {
    const { _id } = await order();
    const id = `network-${++count}`;
    await shop.db.transact(async (tx) => {
      await tx.updateTable('orders').set({ ipHash: id }).where('id', '=', _id).execute();
      await noticeFlood(tx, id);
    });
    return [{ id, orderIds: _id }];
  }

  async function invitation(caller?: Subject['caller']): Promise<Subject[]> {
    const { _id, url } = await post('invitations', { name: 'Helper', role: 'packer' });
    return [{ id: _id, caller, token: /[\w-]+$/.exec(url)[0] }];
  }

  async function broadcast(): Promise<Subject[]> {
    await order();
    const { _id } = await post('collections', { title: `Told ${++count}` });
    const model = { subject: { kind: 'collection', id: _id }, channel: 'list', group: {} };
    const { _id: id } = await post('broadcasts', model);
    const later = { channel: 'mail', notes: { en: 'Soft' }, sendAt: '2026-12-01T00:00:00Z' };
    await post('newsletter', { email: `reader${count}@example.com` });
    return [
      { id, model },
      { id, model: { ...model, ...later, group: { top: 5, bought: 'silk' } } },
    ];
  }

  /** The only one, so that there is room for more. It takes an event that is rare here. */
  async function webhook(): Promise<Subject[]> {
    for (const id of ids(await get('webhook-endpoints')))
      await ok(shop.owner.delete(`/api/webhook-endpoints/${id}`));
    const model = { url: `${shop.config.webhookOrigins[0]}/hook`, events: ['product.deleted'] };
    const { _id: id } = await post('webhook-endpoints', model);
    await ok(shop.owner.delete(`/api/products/${(await shop.addProduct())._id}`));
    await shop.runJobs();
    return [{ id, deliveryId: ids(await get(`webhook-endpoints/${id}/deliveries`)), model }];
  }

  const after = (cause: () => Promise<unknown>, path: string) => async () => {
    await cause();
    await settle();
    return listed(path);
  };

  /** The first that matches serves a path. */
  const SUBJECTS: [RegExp, () => Promise<Subject[]>][] = [
    [/\/credit/, credit],
    [/\/documents\//, () => orders([delivered], async ({ documents }) => ids(documents))],
    [
      /^bookings\/\{/,
      () =>
        orders(PARCELS.slice(1), async ({ _id }) =>
          ids((await get(`orders/${_id}/bookings`)).bookings),
        ),
    ],
    [
      /^payments\/screenshots/,
      async () => {
        const { token } = await order({ paymentMethod: 'upi' });
        const path = `/api/orders/by-token/${token}/upi-screenshot`;
        const picture = Buffer.concat([PHOTO, Buffer.from(token)]);
        const { claims } = await ok(shop.guest.upload(path, 'paid.jpg', picture));
        return [{ id: claims[0].screenshotId }];
      },
    ],
    [/^(bookings|remittances)|\/bookings/, () => orders(PARCELS)],
    [
      /^orders\/.*\/merge/,
      async () => {
        const { _id, phone, email } = await order();
        const other = await order({ userPhone: phone, userEmail: email });
        return [{ id: _id, orderIds: other._id, model: { orderIds: [other._id] } }];
      },
    ],
    [
      /^orders\/.*\/join$/,
      async () => [
        { id: (await order())._id, model: { cartItems: orderBody(products).cartItems } },
      ],
    ],
    [/\/remind$/, () => orders([() => changed(unpaid(), () => shop.wait(HOUR))])],
    [/^orders\/(\{|by-token|steps|payments|papers|track)/, () => orders(ORDERS)],
    [
      /^checkout|^payment|^orders(\/quote)?$/,
      async () => [{ base: orderBody(products), pendingOrder: (await unspoilt(unpaid)).token }],
    ],
    [
      /^lot-pages|lot\/\{slug/,
      async () => [await lot(true), await lot(true, '2026-11-09T00:00:00Z')],
    ],
    [/^lives\/|^live-pages/, live],
    [/^counter\/|^stalls/, counter],
    [/^tags/, async () => [{ scan: products[0].code, model: { productIds: productIds.slice(1) } }]],
    [/^lives$/, async () => [{ model: { productIds } }, { lotId: (await lot(false)).id }]],
    [/^lots\//, async () => [await lot(false), await lot(true)]],
    [/^moves\//, async () => [await move(false), await move(true)]],
    [/^resellers/, () => reseller(true)],
    [/reseller/, () => reseller(false)],
    [/^customers\/\{/, customers],
    [/verify-code|prove-phone/, code],
    [/^products.*waiters/, soldOut],
    [/^waiters/, after(soldOut, 'waiters')],
    [/^look\//, look],
    [/^devices/, device],
    [/^tax-rates/, async () => [{ model: { rates: await get('tax-rates') } }]],
    [
      /add-email/,
      async () => [{ caller: await signedInByCode(), email: `added${++count}@example.com` }],
    ],
    [
      /change-password|users\/delete/,
      async () => [{ caller: await shop.newUser(), currentPassword: 'shopper-password' }],
    ],
    [/update-role/, async () => [{ email: (await shop.newUser()).email }]],
    [
      /^webhooks\/whatsapp/,
      async () => [{ 'hub.verify_token': (await get('whatsapp')).verifyToken }],
    ],
    [
      /^connections.*remove/,
      async () => [{ name: 'backups', model: { password: OWNER.password, version: '' } }],
    ],
    [/^backups$/, async () => [{ model: { password: OWNER.password } }]],
    [
      /^connections\/\{/,
      async () => {
        const bucket = { endpoint: 's3.example', bucket: 'shop', region: 'auto', keyId: 'id' };
        const values = { ...bucket, secret: 'secret', BACKUP_KEY: 'a key that is long enough' };
        return [{ name: 'backups', model: { password: OWNER.password, version: '', values } }];
      },
    ],
    [/^keys\//, () => made('keys', { name: 'Sync', permissions: ['orders'] })],
    [/^events/, async () => [{ after: (await get('events/cursor')).cursor }]],
    [/^webhook-endpoints/, webhook],
    [
      /^stock$/,
      async () => {
        const sku = `SKU-${++count}`;
        await order({ cartItems: cartOf([await shop.addProduct({ sku })]) });
        return [{ onHand: 3 }, { adjust: -1 }].map((item) => ({
          model: { items: [{ sku, ...item }] },
        }));
      },
    ],
    [/^floods/, flood],
    [/^broadcasts/, broadcast],
    [/^invitations\/accept/, async () => invitation(await shop.newUser())],
    [/^invitations/, () => invitation()],
    [/^messages\/queue/, after(() => order({ whatsappUpdates: false }), 'messages/queue')],
    [
      /^messages\/replies/,
      after(() => shop.whatsApp.say(newShopper().phone, 'Hello'), 'messages/replies'),
    ],
    [
      /^reviews\//,
      after(
        async () =>
          byToken(await delivered(), 'reviews', {
            productId: productIds[0],
            rating: 5,
            text: 'Soft',
          }),
        'reviews',
      ),
    ],
    [
      /^tickets\/by-token/,
      async () => [
        {
          token: (
            await post('contact', { name: 'Test', email: 'reads@example.com', message: 'Hello' })
          ).token,
        },
      ],
    ],
    [
      /^tickets\//,
      after(
        () =>
          post('contact', {
            name: 'Test',
            email: 'asks@example.com',
            message: 'Do you ship abroad?',
          }),
        'tickets',
      ),
    ],
    [
      /^redirects|-links/,
      async () => [
        { from: ['/old', '/older'], to: ['/about', '/old'], path: ['/old', '/products/none'] },
      ],
    ],
    [
      /^media/,
      async () => [
        {
          name: ['', '.w200'].map((size) =>
            image.split('/').at(-1).replace('.webp', `${size}.webp`),
          ),
        },
      ],
    ],
    [/^categories\/\{/, () => made('categories', { name: `Weave ${++count}`, image })],
    [/^collections\//, () => made('collections', { title: `Festive ${++count}` })],
    [/^coupons\//, () => made('coupons', { code: `OFF${++count}`, kind: 'percent', value: 10 })],
    [/^add-ons\//, () => made('add-ons', { name: 'Pico', price: 100, productIds })],
    [
      /^sales\//,
      () =>
        made('sales', {
          name: 'Sale',
          percent: 5,
          startsOn: '2026-11-01',
          endsOn: '2026-11-30',
          productIds,
        }),
    ],
    [
      /^users\/addresses\//,
      async () => (
        await post('users/addresses', { name: 'Test', phone: '9876543210', ...IN_NEW_JERSEY }),
        listed('users/addresses')
      ),
    ],
  ];

  return {
    common: samplesByName(products, categoryIds, image),
    subjectsOf: async (path: string): Promise<Subject[]> =>
      (await SUBJECTS.find(([pattern]) =>
        pattern.test(path.replace(/^\/(api\/)?/, '')),
      )?.[1]()) ?? [{}],
  };
}
