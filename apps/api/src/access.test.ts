import { once } from 'node:events';
import { KEY_PERMISSIONS } from '@pallu/rules';
import { io } from 'socket.io-client';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { createServer } from './platform/http';
import { Caller, ok, OWNER, startTestShop, useShop } from './testing';
import { OPERATIONS } from './testing/operations';
import { orderActions, orderBody } from './testing/orders';

const shop = useShop({ env: { LOG_LEVEL: 'silent' } });
const { place } = orderActions(shop);

const FOREIGN = 'https://other.example';
const SECOND = 'https://second.example';

const NOT_FOR_KEYS = ['getPasskeyUse', 'beginPasskeySignIn', 'signInWithPasskey'];
/** Written out by hand, so that opening a route to more people is a change that someone must mean. */
const FOR_ANYONE = `${NOT_FOR_KEYS.join(' ')}
  getHealth getEdition register login logout getSession setUpOwner requestOtp verifyOtp verifyEmail beginSso finishSso
  getShop getRates getAnnouncement listBanners subscribe unsubscribe unsubscribeInOneClick contactSeller getTicketPage getMedia
  listProducts searchProducts getProduct shareProduct listCategories listProductAddOns listProductReviews
  confirmMyOrder trackOrder getPlace getAddressFormat waitForProduct waitForLot
  receiveCourierEvent checkInvitation joinByPhone requestCode signInWithCode verifyWhatsAppWebhook receiveWhatsAppEvent
  getResellerPage listResellerPieces quoteResale placeResale
  payBalance uploadReturnPhoto askForReturn withdrawReturnRequest
  getLook getOwnPage getLatestLot listLatestReviews listAisles listFacets reportMissedSearch followOldLink
  getLivePage getLiveVisit claimInLive cancelMyClaim
  getLotPage getLotStock shareLot getGoogleFeed getMetaFeed getQuote placeOrder findPlacedOrder createPaymentLink finishPayment receiveRazorpayEvent
  getMyCredit payByCredit downloadBackup
  getOrderByToken giveOrderAddress payOrder giveUpiReference giveUpiScreenshot cancelMyOrder setMyOrderWaiting writeReview getOrderDocument`.split(
  /\s+/,
);
const FOR_USERS = `
  getMe sendVerification updateProfile changePassword deleteAccount listAddresses addAddress updateAddress deleteAddress
  getCart addToCart setCartQuantity mergeCart removeFromCart clearCart listMyOrders
  acceptInvitation provePhone addEmail
  getWishlist toggleWishlist mergeWishlist removeFromWishlist clearWishlist`.split(/\s+/);
const FOR_PACKERS = `
  getToday listOrders getOrder takeOrderStep takeOrderSteps printOrderPapers
  listWaitingMessages markMessage listDevices saveDevice deleteDevice testDevice
  useRecoveryCode listPasskeys beginPasskey addPasskey removePasskey renewRecoveryCodes
  listBookings requestPickups getCourierPapers`.split(/\s+/);
const FOR_SUPERADMINS = `
  updateRole listAdmins listInvitations inviteStaff withdrawInvitation listActivity checkConnections
  getTeamPasskeys requirePasskeys clearPasskeys
  listKeys createKey revokeKey listWebhookEndpoints addWebhookEndpoint removeWebhookEndpoint
  resumeWebhookEndpoint listWebhookDeliveries replayWebhookDelivery sendTestMail
  rotateWebhookSecret listConnections connectService disconnectService askForBackup`.split(/\s+/);
const FOR_CHECKOUT = OPERATIONS.filter(({ tags }) => tags.includes('Checkout')).map(
  ({ operationId }) => operationId,
);
/** These end the sign-in that the others need; accounts.test.ts has them. */
const FINAL = ['logout', 'deleteAccount'];

let user, packer, admin;

beforeAll(async () => {
  [user, packer, admin] = [await shop.newUser(), await shop.newUser(), await shop.newUser()];
  await ok(shop.owner.patch('/api/users/update-role', { email: packer.email, role: 'packer' }));
  await ok(shop.owner.patch('/api/users/update-role', { email: admin.email, role: 'admin' }));
  await ok(shop.owner.patch('/api/settings', { storefronts: { origins: [`${SECOND}/sarees`] } }));
});

/** The operations at which a caller is not turned away. Ids are unknown and bodies empty. */
async function admitted(caller) {
  const names = [];
  for (const { method, path, operationId } of OPERATIONS.filter(
    (each) => !FINAL.includes(each.operationId),
  )) {
    const { status, body } = await caller.send(method, path.replace(/\{\w+\}/g, 'unknown'));
    expect(status, operationId).toBeLessThan(500);
    if (!['unauthenticated', 'forbidden', 'foreign_origin'].includes(body.code))
      names.push(operationId);
  }
  return names.sort();
}

const ALL = OPERATIONS.map(({ operationId }) => operationId);
const only = (...lists) =>
  ALL.filter((name) => lists.flat().includes(name) && !FINAL.includes(name)).sort();
const reads = (names) =>
  names.filter(
    (name) => OPERATIONS.find(({ operationId }) => operationId === name).method === 'GET',
  );

describe('every route', () => {
  test.each([
    ['a guest', () => shop.guest, only(FOR_ANYONE)],
    ['a user', () => user, only(FOR_ANYONE, FOR_USERS)],
    [
      'a user in the back office',
      () => user.with({ origin: shop.config.adminUrl }),
      only(FOR_ANYONE, FOR_USERS),
    ],
    [
      'a packer',
      () => packer.with({ origin: shop.config.adminUrl }),
      only(FOR_ANYONE, FOR_USERS, FOR_PACKERS),
    ],
    [
      'a packer on the storefront',
      () => packer.with({ origin: shop.config.shopUrl }),
      only(FOR_ANYONE, FOR_USERS),
    ],
    [
      'an admin',
      () => admin.with({ origin: shop.config.adminUrl }),
      only(ALL.filter((name) => !FOR_SUPERADMINS.includes(name))),
    ],
    ['the superadmin', () => shop.owner.with({ origin: shop.config.adminUrl }), only(ALL)],
    [
      'the superadmin on the storefront',
      () => shop.owner.with({ origin: shop.config.shopUrl }),
      only(FOR_ANYONE, FOR_USERS),
    ],
    [
      'the superadmin on another site',
      () => shop.owner.with({ origin: FOREIGN }),
      reads(only(FOR_ANYONE, FOR_USERS)),
    ],
    [
      'the superadmin on a second storefront',
      () => shop.owner.with({ origin: SECOND }),
      only(reads(only(FOR_ANYONE, FOR_USERS)), FOR_CHECKOUT),
    ],
    [
      'the superadmin following a link',
      () => shop.owner.with({ 'sec-fetch-site': 'same-site' }),
      reads(only(FOR_ANYONE, FOR_USERS)),
    ],
  ])('admits %s only where it should', async (_who, caller, expected) => {
    expect(await admitted(caller())).toEqual(expected);
  });

  /** The reference's operations that need one of these. */
  const needing = (...permissions) =>
    OPERATIONS.filter(
      (each) =>
        [each['x-permission'], ...(each['x-also-needs'] ?? [])].every((needed) =>
          permissions.includes(needed),
        ) && !each['x-internal'],
    ).map(({ operationId }) => operationId);

  test.each([
    [['pack'], ['pack']],
    [
      ['catalogue', 'customers'],
      ['catalogue', 'customers'],
    ],
    [['money'], ['money', 'orders', 'pack']],
    [KEY_PERMISSIONS, KEY_PERMISSIONS],
  ])('admits a key for %j only where it should', async (chosen, held) => {
    const names = await admitted(await shop.newKey(...chosen));
    expect(names).toEqual(
      only(FOR_ANYONE, needing(...held, 'events')).filter((name) => !NOT_FOR_KEYS.includes(name)),
    );
    const barred = [
      ...FOR_SUPERADMINS,
      ...FOR_USERS,
      'updateSettings',
      'getWhatsApp',
      'saveDevice',
    ];
    expect(names.filter((name) => barred.includes(name))).toEqual([]);
  });

  test("admits a revoked key only where nobody is asked, even beside the owner's cookie", async () => {
    const { _id, key } = await shop.newKey(...KEY_PERMISSIONS);
    await ok(shop.owner.delete(`/api/keys/${_id}`));
    const open = OPERATIONS.filter((each) => each['x-access'] === 'public');
    expect(await admitted(shop.owner.with({ authorization: `Bearer ${key}` }))).toEqual(
      only(open.map(({ operationId }) => operationId)),
    );
  });

  test('must declare who may call it', async () => {
    const app = await createServer({ origins: shop.config, log: shop.api.shop.log });
    expect(() => app.get('/api/careless', () => 'open')).toThrow(
      'does not declare who may call it',
    );
  });
});

test("only the shop's two origins may read an account's answers", async () => {
  const allowed = async (origin) =>
    (await user.with({ origin }).get('/api/auth/me')).headers.get('access-control-allow-origin');
  const { shopUrl, adminUrl } = shop.config;
  expect(
    await Promise.all(
      [shopUrl, adminUrl, FOREIGN, 'null', `${shopUrl}.other.example`].map(allowed),
    ),
  ).toEqual([shopUrl, adminUrl, null, null, null]);
});

test("any site may read what is public, and a second storefront's buyer is always a guest", async () => {
  const { headers, body } = await user.with({ origin: FOREIGN }).get('/api/auth/session');
  expect(headers.get('access-control-allow-origin')).toBe('*');
  expect([headers.get('access-control-allow-credentials'), body.user]).toEqual([null, null]);
  const cart = orderBody([await shop.addProduct()]);
  const { order } = await ok(user.with({ origin: SECOND }).post('/api/checkout/orders', cart));
  const row = shop.db.selectFrom('orders').select('userId').where('id', '=', order._id);
  expect(await row.execute()).toEqual([{ userId: null }]);
});

test('another user finds neither an order nor a draft, by any id', async () => {
  const { order } = await ok(
    user.post(
      '/api/checkout/orders',
      orderBody([await shop.addProduct()], { userEmail: 'claimed@example.com' }),
    ),
  );
  const draft = await shop.addProduct({ status: 'draft' });
  const other = await shop.newUser('claimed@example.com');
  expect(await ok(other.get('/api/users/orders'))).toEqual([]);
  const paths = [
    `orders/${order._id}`,
    `orders/by-token/${order._id}`,
    `orders/by-token/${order.number}`,
    `products/${draft._id}`,
    'products?status=all',
  ];
  expect(
    await Promise.all(paths.map(async (path) => (await other.get(`/api/${path}`)).status)),
  ).toEqual([403, 404, 404, 404, 403]);
});

test('on https the cookie is bound to its host', async () => {
  const env = {
    SHOP_URL: 'https://shop.example.com',
    ADMIN_URL: 'https://admin.example.com',
    API_URL: 'https://api.example.com',
  };
  const own = await startTestShop({ env });
  onTestFinished(() => own.close());
  expect((await own.guest.post('/api/auth/login', OWNER)).headers.get('set-cookie')).toMatch(
    /^__Host-pallu_session=.*; Secure/,
  );
});

describe('sockets', () => {
  function connect(caller: Caller, origin: string) {
    const socket = io(shop.config.apiUrl, {
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
      extraHeaders: { origin, cookie: caller.cookie },
    });
    onTestFinished(() => void socket.disconnect());
    const heard = [];
    socket.onAny((event) => heard.push(event));
    return { socket, heard };
  }

  test('staff events reach staff in the back office, and nobody else', async () => {
    const { shopUrl, adminUrl } = shop.config;
    const demoted = await shop.newUser();
    const setRole = (role) =>
      ok(shop.owner.patch('/api/users/update-role', { email: demoted.email, role }));
    await setRole('admin');
    const [staff, former, ...others] = [
      [admin, adminUrl],
      [demoted, adminUrl],
      [user, adminUrl],
      [shop.owner, shopUrl],
      [shop.guest, shopUrl],
    ].map(([caller, origin]) => connect(caller, origin));
    await Promise.all([staff, former, ...others].map(({ socket }) => once(socket, 'connect')));
    const closed = once(former.socket, 'disconnect');
    await setRole('user');

    const [[event], order] = await Promise.all([
      once(staff.socket, 'newOrder'),
      place([await shop.addProduct()]),
    ]);
    expect(event).toEqual({ _id: order._id, number: order.number, total: 2000 });
    await Promise.all([
      ...others.map(({ socket }) => once(socket, 'refresh')),
      ok(shop.owner.post('/api/refresh')),
    ]);
    expect(others.map(({ heard }) => heard)).toEqual(others.map(() => ['refresh']));
    await closed;
    expect(former.heard).toEqual([]);
  });

  test('a packer hears that an order changed, and not what it was for', async () => {
    const { socket, heard } = connect(packer, shop.config.adminUrl);
    await once(socket, 'connect');
    await Promise.all([once(socket, 'orderChanged'), place([await shop.addProduct()])]);
    expect(heard).toEqual(['orderChanged']);
  });

  test('one whose sign-in has ended is closed, and cannot come back with it', async () => {
    const helper = await shop.newUser();
    await ok(shop.owner.patch('/api/users/update-role', { email: helper.email, role: 'packer' }));
    const { socket } = connect(helper, shop.config.adminUrl);
    await once(socket, 'connect');
    await Promise.all([once(socket, 'disconnect'), ok(helper.post('/api/auth/logout'))]);
    await once(socket.connect(), 'connect_error');
    expect(socket.connected).toBe(false);
  });

  test('another site cannot connect', async () => {
    const { socket } = connect(shop.owner, FOREIGN);
    await once(socket, 'connect_error');
    expect(socket.connected).toBe(false);
  });
});
