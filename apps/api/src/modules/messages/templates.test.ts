import { LANGUAGES } from '@pallu/messages';
import { expect, test } from 'vitest';
import { fillTemplate, templateFor, templatesFor } from './templates';

const detailsOf = (text) =>
  fillTemplate(
    templateFor('order-confirmed'),
    { subject: '', paragraphs: [text] },
    { shopName: 'Shop', messageId: '1', language: 'en' },
  ).values.details;

test('a message that is cut short never ends in half an amount', () => {
  for (let length = 530; length < 550; length++) {
    const details = detailsOf(`${'a'.repeat(length)} ₹12,450.00 to pay on delivery.`);
    expect(details).toMatch(/^a+( ₹12,450\.00[a-z ]*)? ?…$/);
  }
});

test("each language's templates leave room for the longest details and a link", () => {
  const room = detailsOf('a'.repeat(2000)).length + 150;
  for (const { body = '' } of templatesFor(LANGUAGES))
    expect(body.length + room).toBeLessThan(1024);
});
