import { expect, test } from 'vitest';
import { ok, useShop } from '../../testing';

const shop = useShop();

test('a complaint has a private page with its text and each answer, given once', async () => {
  const email = 'unhappy@example.com';
  const sent = { name: 'Test Shopper', email, phone: '9000000001', message: 'The border is torn.' };
  const { token, ticketNumber } = await ok(shop.guest.post('/api/contact', sent));
  const [{ _id }] = await ok(shop.owner.get('/api/tickets'));
  const answer = (text) => ok(shop.owner.post(`/api/tickets/${_id}/answers`, { text }));
  await Promise.all([answer('Please send it back.'), answer('Please send it back.')]);
  await answer('We have refunded it.');

  const page = await ok(shop.guest.get(`/api/tickets/by-token/${token}`));
  expect(page).toMatchObject({
    number: ticketNumber,
    message: sent.message,
    answers: [{ text: 'Please send it back.' }, { text: 'We have refunded it.' }],
  });
  expect(JSON.stringify(page)).not.toMatch(/Shopper|unhappy|9000000001/);
  for (const guess of [_id, ticketNumber])
    expect((await shop.guest.get(`/api/tickets/by-token/${guess}`)).status).toBe(404);

  await shop.runJobs();
  const mails = shop.inbox.messages({ to: email });
  expect(mails.map(({ text }) => text.includes(`/ticket?token=${token}`))).toEqual([
    true,
    true,
    true,
  ]);
});
