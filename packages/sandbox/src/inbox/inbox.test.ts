import { createTransport } from 'nodemailer';
import { afterAll, beforeEach, expect, it } from 'vitest';
import { startInbox } from './inbox';

const inbox = await startInbox();
const send = (mail) =>
  createTransport(inbox.smtpUrl).sendMail({
    from: 'Shop <shop@example.com>',
    to: 'shopper@example.com',
    subject: 'Your order',
    text: 'Thank you',
    ...mail,
  });
const page = async (path) => (await fetch(inbox.url + path)).text();

beforeEach(() => {
  inbox.clear();
  inbox.refuse(null);
});
afterAll(() => inbox.close());

it('receives mail and gives it to code and as JSON', async () => {
  const waiting = inbox.waitFor({ to: 'Copy@example.com', subject: /साड़ी/ });
  await send({ subject: 'Another' });
  await send({
    bcc: 'copy@example.com',
    subject: 'साड़ी for ₹1,200',
    headers: { 'List-Unsubscribe': '<http://localhost/leave>' },
    attachments: [{ filename: 'invoice.pdf', content: 'PDF' }],
  });

  const mail = await waiting;
  expect(mail).toMatchObject({
    to: ['shopper@example.com', 'copy@example.com'],
    subject: 'साड़ी for ₹1,200',
    headers: { 'list-unsubscribe': '<http://localhost/leave>' },
    attachments: [{ filename: 'invoice.pdf', base64: btoa('PDF') }],
  });
  expect(mail.text.trim()).toBe('Thank you');
  expect(JSON.parse(await page('/messages.json'))).toEqual([inbox.messages()[0], mail]);
});

it('shows mail on pages, with markup as text', async () => {
  expect(await page('/')).toContain('No mail yet');
  await send({ subject: '<b>Bold</b>', html: '<script>alert(1)</script>' });
  const { id } = await inbox.waitFor({});

  expect(await page('/')).toContain('&#60;b&#62;Bold');
  const message = await page(`/messages/${id}`);
  expect(message).toContain('&#60;script&#62;alert(1)');
  expect(message).not.toContain('<script>');
});

it.each([
  ['temporarily', 451],
  ['permanently', 550],
] as const)('refuses mail %s when told to', async (how, responseCode) => {
  inbox.refuse(how);
  await expect(send({})).rejects.toMatchObject({ responseCode });
  expect(inbox.messages()).toEqual([]);
});

it('says what it holds when the awaited mail never comes', async () => {
  await send({});
  await expect(inbox.waitFor({ subject: 'Refund' }, 1)).rejects.toThrow(
    '"Your order" to shopper@example.com',
  );
});
