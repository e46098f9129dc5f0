import { HOUR, MINUTE } from '@pallu/rules';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { ok, OWNER, useShop } from '../../../testing';

const shop = useShop();

test('the announcement bar is saved whole', async () => {
  expect(await ok(shop.guest.get('/api/announcements'))).toEqual({ messages: [], isActive: false });
  await ok(
    shop.owner.post('/api/announcements', {
      messages: [' New silks ', '<b>Sale</b>'],
      isActive: true,
    }),
  );
  expect(
    (await shop.owner.post('/api/announcements', { messages: ['  '], isActive: true })).status,
  ).toBe(400);
  expect(await ok(shop.guest.get('/api/announcements'))).toEqual({
    messages: ['New silks', '<b>Sale</b>'],
    isActive: true,
  });
});

test('a banner is uploaded, reworded without its pictures, and deleted', async () => {
  const picture = new Blob([
    await sharp({ create: { width: 42, height: 18, channels: 3, background: 'maroon' } })
      .png()
      .toBuffer(),
  ]);
  function save(fields) {
    const form = new FormData();
    for (const [name, value] of Object.entries({ carouselId: 'carousel2', ...fields }))
      form.set(name, value);
    return shop.owner.post('/api/upload-carousel', form);
  }
  expect((await save({ heading: 'Silks' })).body.message).toBe('Please upload an image');
  expect((await save({ image: picture, link: 'javascript:void(0)' })).status).toBe(400);
  expect(await ok(save({ image: picture, mobileImage: picture }))).toEqual({
    message: 'Banner saved',
  });
  await ok(save({ heading: 'Silks' }));
  const [banner] = await ok(shop.guest.get('/api/carousel-images'));
  expect(banner).toMatchObject({
    carouselId: 'carousel2',
    heading: 'Silks',
    subtext: '',
    mobileImageUrl: banner.imageUrl,
  });
  expect((await shop.guest.get(banner.imageUrl)).headers.get('content-type')).toBe('image/webp');
  await ok(shop.owner.delete('/api/delete-carousel/carousel2'));
  expect(await ok(shop.guest.get('/api/carousel-images'))).toEqual([]);
});

test('the newsletter keeps an address once, and lets it go by its link', async () => {
  const join = (email) => shop.guest.post('/api/newsletter', { email });
  expect((await join('not an email')).body.message).toBe('Please enter a valid email address.');
  for (const email of ['reader@example.com', 'READER@example.com'])
    expect(await ok(join(email))).toEqual({ message: 'Subscribed successfully!' });
  await shop.runJobs();
  const mails = shop.inbox.messages({ to: 'reader@example.com' });
  expect(mails).toHaveLength(1);
  expect(await ok(shop.owner.get('/api/newsletter/export'))).toMatch(
    /\nreader@example.com,2026-11-02,http/,
  );
  await ok(
    shop.guest.post('/api/newsletter/unsubscribe', {
      token: /token=([\w-]+)/.exec(mails[0].text)[1],
    }),
  );
  expect(await ok(shop.owner.get('/api/newsletter/subscribers'))).toEqual([]);
});

test('a message gets a ticket, and stays text in both mails', async () => {
  await ok(shop.owner.patch('/api/settings', { shop: { name: 'Shop "A"\r\nBcc: x@example.com' } }));
  const message = '<img src=x> Is it "pure" silk?';
  const { ticketNumber } = await ok(
    shop.guest.post('/api/contact', {
      name: 'A\r\nBcc: x@example.com',
      email: 'asks@example.com',
      message,
    }),
  );
  await shop.runJobs();
  const mails = shop.inbox.messages({ subject: ticketNumber });
  expect(mails.map(({ to }) => to)).toEqual([['asks@example.com'], [OWNER.email]]);
  expect(mails.map(({ text }) => text.includes(message))).toEqual([false, true]);
  for (const { html, headers } of mails) {
    expect(html).not.toContain('<img');
    expect(headers.bcc).toBeUndefined();
  }
  const [ticket] = await ok(shop.owner.get('/api/tickets?status=open'));
  await ok(shop.owner.patch(`/api/tickets/${ticket._id}`, { status: 'resolved' }));
  expect(await ok(shop.owner.get('/api/tickets?status=open'))).toEqual([]);
});

test("rates are the seller's until fetched, are kept for twelve hours, and outlive the service", async () => {
  const rates = async () => (await ok(shop.guest.get('/api/rates'))).rates;
  shop.rates.setFault('down');
  expect(await rates()).toEqual({});
  await ok(shop.owner.patch('/api/settings', { fallbackRates: { USD: 80 } }));
  expect(await rates()).toEqual({ USD: 0.0125 });

  shop.rates.setFault(null);
  await shop.wait(MINUTE);
  expect(await rates()).toEqual({ USD: 0.012, EUR: 0.01, GBP: 0.008 });
  shop.rates.setRates({ USD: 2 });
  await shop.wait(12 * HOUR - 1);
  expect((await rates()).USD).toBe(0.012);
  shop.rates.setFault('nonsense');
  await shop.wait(1);
  expect((await rates()).USD).toBe(0.012);
  shop.rates.setFault('slow');
  await shop.wait(MINUTE);
  expect((await rates()).USD).toBe(0.012);
  shop.rates.setFault(null);
  await shop.wait(MINUTE);
  expect((await rates()).USD).toBe(0.02);
});
