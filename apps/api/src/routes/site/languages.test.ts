import { t } from '@pallu/messages';
import { inLanguage } from '@pallu/messages/server';
import { HOUR } from '@pallu/rules';
import { beforeAll, expect, test } from 'vitest';
import { ok, useShop } from '../../testing';
import { cartOf, orderActions, orderBody } from '../../testing/orders';
import { chatActions } from '../../testing/whatsapp';

const shop = useShop({ whatsApp: true });
const { configure, steps } = orderActions(shop);
const { newShopper, chat, settle } = chatActions(shop);

const TAMIL = /[\u0b80-\u0bff]/;
const speaking = (language) => shop.guest.with({ 'accept-language': language });
const mailTo = (to) => shop.inbox.messages({ to });
const translate = (original, text, place) =>
  ok(shop.owner.put('/api/translations', { language: 'ta', original, text, place }));

async function orderIn(language, fields = {}) {
  const shopper = newShopper();
  const who = {
    userPhone: shopper.digits,
    userEmail: `${shopper.digits}@example.com`,
    whatsappUpdates: true,
  };
  const body = orderBody([await shop.addProduct()], { ...who, ...fields });
  const { order } = await ok(speaking(language).post('/api/checkout/orders', body));
  await settle();
  return { order, shopper, mail: mailTo(who.userEmail)[0] };
}

beforeAll(settle);

test('a shop that offers only English writes English, whatever the browser asks for', async () => {
  const { order, mail } = await orderIn('ta');
  expect([order.locale, TAMIL.test(mail.text)]).toEqual(['en', false]);
  expect(mail.text).toContain(`${shop.config.shopUrl}/order-confirmation`);
});

test("a shopper's messages are in her language, whoever causes them, and the seller's in her own", async () => {
  await configure({ languages: ['en', 'ta'] });
  // Until WhatsApp has approved the Tamil templates, the English ones carry the message.
  await settle();
  await ok(shop.owner.patch('/api/users/profile', { locale: 'hi' }));
  const { order, shopper, mail } = await orderIn('ta-IN,ta;q=0.9,en;q=0.8');
  const number = order.number;
  expect(mail.subject).toBe(
    inLanguage('ta', () => t('Your order {number} is confirmed', { number })),
  );
  expect(mail.subject).toMatch(TAMIL);
  expect(mail.text).toContain(`${shop.config.shopUrl}/ta/order-confirmation`);
  expect(
    mailTo('owner@example.com').find(({ subject }) => subject.includes(number)).subject,
  ).toMatch(/[\u0900-\u097f]/);

  await steps(order, 'dispatch');
  await settle();
  const texts = (await chat(shopper.phone)).map(({ text }) => text.replace(/http\S+/, ''));
  expect(texts).toHaveLength(2);
  for (const text of texts) expect(text).not.toMatch(/\b(your|order|reply)\b/i);

  const holdUntil = new Date(shop.clock.now() + HOUR).toISOString();
  const sale = {
    userPhone: shopper.digits,
    holdUntil,
    cartItems: cartOf([await shop.addProduct()]),
  };
  const sold = await ok(shop.owner.post('/api/orders', sale));
  expect(decodeURIComponent(sold.whatsappUrl)).toMatch(TAMIL);
  expect((await orderIn('te')).order.locale).toBe('en');
});

test('her translations show to shoppers, never to staff, and never outlive their original', async () => {
  const { _id } = await shop.addProduct({ name: 'Red Ikat', description: 'Costs little' });
  const read = (caller) => ok(caller.get(`/api/products/${_id}`));
  const texts = () => ok(shop.owner.get('/api/translations?language=ta&kind=products&q=red ikat'));
  const [name, description] = await texts();
  await translate(name.original, 'சிவப்பு அழகி', name.place);
  await translate(description.original, 'விலை குறைவு', description.place);

  expect(await read(speaking('ta'))).toMatchObject({
    name: 'சிவப்பு அழகி',
    description: 'விலை குறைவு',
  });
  expect(await ok(speaking('ta').get('/api/products/search?q=அழகி'))).toMatchObject([{ _id }]);
  for (const caller of [speaking('hi'), shop.owner.with({ 'accept-language': 'ta' })])
    expect((await read(caller)).name).toBe('Red Ikat');

  await ok(shop.owner.put(`/api/products/${_id}`, { description: 'Costs more now' }));
  expect((await read(speaking('ta'))).description).toBe('Costs more now');
  expect((await texts())[1]).toMatchObject({ text: '', earlier: 'விலை குறைவு' });
  const silk = (await ok(speaking('ta').get('/api/aisles'))).find(({ name }) => name === 'Silk');
  expect(silk.title).toMatch(TAMIL);
});

test('she translates her terms of delivery, and a text that was stored with a pasted space', async () => {
  await configure({ shipping: { deliveryNote: 'Sent in 2 days', returnsNote: 'No returns' } });
  const terms = await ok(shop.owner.get('/api/translations?language=ta&kind=shop&q=sent in 2'));
  for (const { original } of terms) await translate(original, `த ${original}`);
  expect((await ok(speaking('ta').get('/api/shop'))).shipping).toMatchObject({
    deliveryNote: 'த Sent in 2 days',
    returnsNote: 'த No returns',
  });

  const { _id } = await shop.addProduct();
  const name = 'Old\u00a0Patola\u200e';
  await shop.db.transact((tx) =>
    tx.updateTable('products').set({ name }).where('id', '=', _id).execute(),
  );
  await ok(shop.owner.put(`/api/products/${_id}`, { stock: 7 }));
  const [old] = await ok(shop.owner.get('/api/translations?language=ta&kind=products&q=patola'));
  await translate(old.original, 'படோலா');
  expect((await ok(speaking('ta').get(`/api/products/${_id}`))).name).toBe('படோலா');
});

test("a person's name and a category's key are never translated", async () => {
  const { order } = await orderIn('ta', { userName: 'Kota' });
  expect(order.name).toBe('Kota');
  expect(await ok(speaking('ta').get('/api/categories'))).toEqual(
    await ok(shop.guest.get('/api/categories')),
  );
});

test('she rewords a message, but cannot leave out or make up a placeholder', async () => {
  const reword = (text) =>
    shop.owner.patch('/api/settings', { messages: { wording: { 'en:order-confirmed': text } } });
  expect((await reword('Thanks for {number}!')).body.message).toBe(
    'Your message must have {details}.',
  );
  expect((await reword('{number} {details} {nam}')).body.message).toContain('cannot fill in {nam}');
  expect((await reword(`{number} ${'Thanks. '.repeat(70)}{details}`)).body.message).toContain(
    'at most 250',
  );
  await ok(reword('{shop} thanks you for {number}. {details}'));
  const { order, mail } = await orderIn('en');
  expect(mail.text).toContain(`Pallu thanks you for ${order.number}. Please keep ₹`);
  expect((await orderIn('ta')).mail.text).not.toContain('thanks you');

  const { messages, examples } = await ok(shop.owner.get('/api/messages/wordings?language=ta'));
  await configure({
    messages: { wording: Object.fromEntries(messages.map(({ key, start }) => [key, start])) },
  });
  for (const [, name] of JSON.stringify(messages.map(({ start }) => start)).matchAll(/\{(\w+)\}/g))
    expect(examples).toHaveProperty(name);
});
