import { readable } from '../../../src/testing/readable.ts';

const FOR_GUESTS = `shop pages/about products products?sort=price-asc&limit=5&page=2
  products/search?q=saree products/former-name products/colours categories announcements
  carousel-images rates feeds/google.xml feeds/meta.csv lot-pages/open-lot lot-pages/coming-lot`;
const FOR_USERS = 'auth/me auth/session users/addresses users/cart users/wishlist users/orders';
const FOR_THE_OWNER = `users/admins settings products?status=all products/export
  products/import/pictures add-ons lots orders orders?attention=true orders?status=processing
  orders?paymentStatus=due orders?q=buyer orders/count orders/summary orders/work
  orders/by-day?from=2026-11-01&to=2026-11-07 orders/export coupons sales tax-rates failed-mail
  reviews newsletter/export newsletter/subscribers tickets`;
const REPORTS = ['register', 'b2cs', 'b2cl', 'cdnur', 'hsn', 'documents'];

/** Reads everything that can be read, as each kind of caller. */
export async function recordAnswers(callers) {
  const answers = [];
  async function ask(as, path) {
    const answer = await callers[as].get(path);
    if (answer.status !== 200) throw new Error(`${path} answered ${answer.status}.`);
    answers.push({ as, path, body: await readable(answer) });
    return answer.body;
  }
  const askAll = async (as, list) => {
    for (const path of list.split(/\s+/)) await ask(as, `/api/${path}`);
  };
  const listed = (path) => answers.find((answer) => answer.path === path).body;

  await askAll('guest', FOR_GUESTS);
  for (const as of ['shopper', 'helper', 'forgetful']) await askAll(as, FOR_USERS);
  await askAll('owner', FOR_THE_OWNER);
  for (const report of REPORTS) await ask('owner', `/api/reports/2026-11/${report}`);
  for (const { _id } of listed('/api/lots')) await ask('owner', `/api/lots/${_id}`);
  await ask('guest', '/share/lot/open-lot');

  for (const { _id, slug, status, image } of listed('/api/products?status=all')) {
    await askAll('owner', `products/${_id} products/${_id}/stock-history?limit=100`);
    if (image) await ask('guest', new URL(image).pathname);
    if (status !== 'live') continue;
    await askAll('guest', `products/${_id}/add-ons products/${_id}/reviews`);
    await ask('guest', `/share/${slug}`);
  }

  for (const { _id, token } of listed('/api/orders')) {
    await ask('owner', `/api/orders/${_id}`);
    const { documents } = await ask('guest', `/api/orders/by-token/${token}`);
    for (const document of documents)
      await ask('guest', `/api/orders/by-token/${token}/documents/${document._id}`);
  }
  return answers;
}
