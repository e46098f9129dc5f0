import { DAY, dayOf, HOUR } from '@pallu/rules';
import sharp from 'sharp';
import { afterEach, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { ledgerFaults } from '../../modules/orders';
import { ok, startTestShop, useShop } from '../../testing';
import { orderActions } from '../../testing/orders';
import { dayActions } from '../../testing/shipping';

const shop = useShop();
const { reread, act, steps, configure, mailAbout } = orderActions(shop);
const { order: place } = dayActions(shop);

const UPI = { payments: { upi: true, upiAddress: 'shop@examplebank' } };
let serial = 0;
const newReference = () => String(612_345_670_000 + ++serial);
const newPicture = () =>
  sharp({ create: { width: 30 + ++serial, height: 60, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
const buy = (fields) => place({ paymentMethod: 'upi', ...fields });
const link = ({ token }) => `/api/orders/by-token/${token}`;
const attach = (order, picture, fields) =>
  shop.guest.upload(`${link(order)}/upi-screenshot`, 'paid.png', picture, fields);
const open = (id, caller = shop.owner) => caller.get(`/api/payments/screenshots/${id}`);
const confirm = ({ _id: id }, found) =>
  ok(shop.owner.post('/api/orders/payments', { payments: [{ id, amount: 2000, ...found }] }));

async function attached(order, fields) {
  return (await ok(attach(order, await newPicture(), fields))).claims.at(-1).screenshotId;
}

beforeAll(() => configure(UPI));
afterEach(async () => expect(await ledgerFaults(shop.db)).toEqual([]));

describe('a screenshot', () => {
  test('makes one claim, which keeps the pieces and pays nothing until it is confirmed', async () => {
    const [order, picture] = [await buy(), await newPicture()];
    await Promise.all([ok(attach(order, picture)), ok(attach(order, picture))]);
    await shop.wait(4 * DAY);
    const { claims, ...waiting } = await reread(order);
    expect(claims).toMatchObject([{ reference: '', amount: 2000 }]);
    expect(waiting).toMatchObject({ status: 'pending', paid: 0 });
    expect(waiting.attention).toContain('upi-overdue');
    expect(waiting.standing.payment).toContain('₹2,000.00 by UPI, not yet confirmed');
    const [{ screenshotId }] = claims;
    expect((await ok(shop.owner.get('/api/today'))).queues.payments.rows).toContainEqual(
      expect.objectContaining({ id: order._id, amount: 2000, screenshotId }),
    );

    for (let tap = 0; tap < 2; tap++)
      expect((await confirm(order, { screenshotId })).failed).toEqual([]);
    await ok(attach(order, picture));
    expect(await reread(order)).toMatchObject({
      status: 'processing',
      claims: [],
      payments: [{ amount: 2000, reference: null, screenshotId }],
    });
    expect((await attach(await buy(), picture)).body.code).toBe('reference_taken');
  });

  test('opens only for staff who see money, and for no cache', async () => {
    const order = await buy();
    const id = await attached(order);
    const packer = await shop.newUser();
    await ok(shop.owner.patch('/api/users/update-role', { email: packer.email, role: 'packer' }));
    const { headers, bytes } = await open(id);
    expect(headers.get('cache-control')).toBe('no-store');
    expect(await sharp(bytes).metadata()).toMatchObject({ format: 'webp', height: 60 });
    for (const caller of [shop.guest, packer, shop.owner.with({ origin: shop.config.shopUrl })])
      expect([401, 403]).toContain((await open(id, caller)).status);
    for (const path of ['today', `orders/${order._id}`])
      expect(String((await packer.get(`/api/${path}`)).bytes)).not.toContain(id);
    await ok(shop.owner.delete(`/api/orders/${order._id}/upi-reference`));
    expect(String((await packer.get(`/api/orders/${order._id}`)).bytes)).not.toContain(id);
  });

  test('that is replaced is gone, and cannot be confirmed from an old screen', async () => {
    const order = await buy();
    const wrong = await attached(order);
    const right = await attached(order, { replaces: wrong, amount: '1500' });
    expect([(await open(wrong)).status, (await open(right)).status]).toEqual([404, 200]);
    expect((await confirm(order, { screenshotId: wrong })).failed).toMatchObject([
      { screenshotId: wrong },
    ]);
    expect((await act(order, 'payments', { method: 'upi', screenshotId: wrong })).status).toBe(409);

    const reference = newReference();
    await ok(shop.guest.post(`${link(order)}/upi-reference`, { reference, replaces: right }));
    expect(await reread(order)).toMatchObject({
      paid: 0,
      claims: [{ reference, amount: 1500, screenshotId: right }],
    });
  });

  test('joins the claim that has its reference, and is answered apart from others', async () => {
    const [order, reference] = [await buy(), newReference()];
    await ok(shop.guest.post(`${link(order)}/upi-reference`, { reference, amount: 500 }));
    const first = await attached(order, { reference });
    const [second, third] = [
      await attached(order, { amount: '700' }),
      await attached(order, { amount: '800' }),
    ];
    expect((await confirm(order, { screenshotId: second, reference })).failed).toHaveLength(1);
    await ok(act(order, 'payments', { method: 'upi', amount: 100 }));
    await ok(shop.owner.delete(`/api/orders/${order._id}/upi-reference?screenshotId=${third}`));
    expect((await reread(order)).claims).toMatchObject([
      { reference, amount: 500, screenshotId: first },
      { reference: '', amount: 700, screenshotId: second },
    ]);
    expect(JSON.stringify(await mailAbout(order, order.email))).toContain(
      'the UPI payment in your screenshot',
    );
  });

  test('and a reference that come apart are one claim, unless the order asks for both', async () => {
    const type = (order, said) => shop.guest.post(`${link(order)}/upi-reference`, said);
    const [first, second, halves] = [await buy(), await buy(), await buy()];
    const [one, two, reference] = [newReference(), newReference(), newReference()];
    const shown = await attached(first);
    expect((await ok(type(first, { reference: one, amount: 2000 }))).claims).toMatchObject([
      { reference: one, screenshotId: shown, amount: 2000 },
    ]);
    await ok(type(second, { reference: two }));
    const screenshotId = await attached(second);
    expect((await reread(second)).claims).toMatchObject([{ reference: two, screenshotId }]);

    const replaces = await attached(halves, { amount: '1000' });
    expect((await ok(type(halves, { reference, amount: 1000 }))).claims).toHaveLength(2);
    expect((await type(halves, { reference, replaces })).body.message).toContain('already told us');
  });

  test('of an earlier payment loses neither that nor the reference beside it', async () => {
    const [waits, paid, both, advance] = [
      await buy(),
      await buy(),
      await newPicture(),
      await newPicture(),
    ];
    const [first, second, rest] = [newReference(), newReference(), newReference()];
    await ok(attach(waits, both, { reference: first, amount: '1200' }));
    for (let tap = 0; tap < 2; tap++)
      await ok(attach(waits, both, { reference: second, amount: '800' }));
    expect((await reread(waits)).claims).toMatchObject([
      { reference: first, amount: 1200, screenshotId: expect.any(String) },
      { reference: second, amount: 800 },
    ]);

    const [{ screenshotId }] = (await ok(attach(paid, advance, { amount: '500' }))).claims;
    await confirm(paid, { screenshotId, amount: 500 });
    const { claims } = await ok(attach(paid, advance, { reference: rest, amount: '1500' }));
    expect(claims).toMatchObject([{ reference: rest, amount: 1500 }]);
  });

  test('can still be seen after "Not received", which calls no paid order unpaid', async () => {
    const order = await buy();
    const [came, screenshotId] = [await attached(order), await attached(order)];
    await confirm(order, { screenshotId: came });
    await ok(shop.owner.delete(`/api/orders/${order._id}/upi-reference`));
    await shop.wait(HOUR);
    expect((await reread(order)).notReceived).toEqual([{ screenshotId, amount: 2000 }]);
    expect((await open(screenshotId)).status).toBe(200);
    const mail = JSON.stringify(await mailAbout(order, order.email));
    expect(mail).toContain('has a payment that we could not find');
    expect(mail).not.toContain('not paid yet');
  });

  test('that is no picture, or has a bad amount, changes nothing', async () => {
    const order = await buy();
    expect((await attach(order, 'words')).body.message).toContain('not a picture');
    for (const amount of ['abc', '-1', '2001'])
      expect((await attach(order, await newPicture(), { amount })).body.fields).toHaveProperty(
        'amount',
      );
    expect((await attach({ token: 'unknown' }, await newPicture())).status).toBe(404);
    expect((await reread(order)).claims).toEqual([]);
  });

  test('can be tried only so often', async () => {
    const own = await startTestShop({ env: { RATE_LIMITS: 'on' } });
    onTestFinished(() => own.close());
    const order = await orderActions(own).place([await own.addProduct()]);
    const statuses = [];
    for (let count = 0; count < 16; count++)
      statuses.push(
        (await own.guest.upload(`${link(order)}/upi-screenshot`, 'a.png', 'words')).status,
      );
    expect(statuses.slice(-2)).toEqual([400, 429]);
  });

  test('is in her data file, and is erased with her', async () => {
    const order = await buy({ userPhone: '9123400077', userEmail: 'shown@example.com' });
    const screenshotId = await attached(order);
    await confirm(order, { screenshotId });
    const { customerId } = await reread(await steps(order, 'dispatch', 'deliver'));
    const file = JSON.parse(String(await ok(shop.owner.get(`/api/customers/${customerId}/data`))));
    expect(file.records.screenshots).toMatchObject([{ id: screenshotId }]);
    await ok(shop.owner.delete(`/api/customers/${customerId}`));
    expect((await open(screenshotId)).status).toBe(404);
  });
});

describe('a bank statement', () => {
  const today = (ago = 0) =>
    dayOf(shop.clock.now() - ago * DAY)
      .split('-')
      .reverse()
      .join('/');
  const upload = (content) =>
    shop.owner.upload('/api/payments/statement', 'statement.xls', content);
  const sheet = (...rows) => ['Date,Narration,Debit,Credit', ...rows].join('\n');
  const credit = (reference, amount, day = today()) => `${day},UPI/${reference}/Saree,,${amount}`;

  async function claimed(amount) {
    const [order, reference] = [await buy(), newReference()];
    await ok(shop.guest.post(`${link(order)}/upi-reference`, { reference, amount }));
    return { ...order, reference };
  }

  async function findingFor({ _id }, content) {
    return (await ok(upload(content))).claims.find(({ id }) => id === _id);
  }

  const named = () => new Date(dayOf(shop.clock.now())).toUTCString().slice(5, 16);
  const BANKS = {
    SBI: (came, went) => [
      ...Array.from({ length: 19 }, (_, line) => `Account detail ${line}\t:Test, Road`),
      'Txn Date\tValue Date\tDescription\tRef No./Cheque No.\t        Debit\tCredit\tBalance\t',
      `${named()}\t${named()}\t   BY TRANSFER-UPI/CR/${came}/TEST/SBIN/test/Pay--\tTRANSFER FROM 4890000000001\t \t1,250.00\t9,000.00`,
      `${named()}\t${named()}\t   TO TRANSFER-UPI/DR/${went}/TEST/SBIN/test/Pay--\t\t1,250.00\t \t7,750.00`,
      '**This is a computer generated statement',
    ],
    HDFC: (came, went) => [
      'Date,Narration,Chq./Ref.No.,Value Dt,Withdrawal Amt.,Deposit Amt.,Closing Balance',
      '********,********,********,********,********,********,********',
      `${today().replace('/20', '/')},UPI-TEST-919000000001@BANK-TEST0000001-${came}-SAREE,0000${came},,,1250,9000`,
      `${today().replace('/20', '/')},UPI-TEST-TEST@BANK-TEST0000001-${went}-RENT,0000${went},,1250,,7750`,
    ],
    ICICI: (came, went) => [
      ',S No.,Transaction Date,Transaction Remarks,Withdrawal Amount (INR ),Deposit Amount (INR ),Balance (INR )',
      `,1,${today()},UPI/${came}/Saree/test@bank/Bank,0.0,1250.0,9000.0`,
      `,2,${today()},UPI/${went}/Rent/test@bank/Bank,1250.0,0.0,7750.0`,
      ',Legends used in this statement,,,,,',
      ',1. UPI - Unified Payments Interface,,,,,',
    ],
    Axis: (came, went) => [
      'Tran Date,Particulars,Amount(INR),Debit/Credit,Balance(INR)',
      `${today().replaceAll('/', '-')},UPI/P2A/${came}/TEST/Bank,1250.00,CR,9000.00`,
      `${today().replaceAll('/', '-')},UPI/P2A/${went}/TEST/Bank,1250.00,DR,7750.00`,
    ],
    Kotak: (came, went) => [
      'Date,Description,Chq / Ref No.,Amount,Dr / Cr,Balance,Dr / Cr',
      `${today()},UPI/TEST/${came}/Saree,UPI-700000000001,"1,250.00",CR,"9,000.00",DR`,
      `${today()},UPI/TEST/${went}/Rent,UPI-700000000002,"1,250.00",DR,"7,750.00",CR`,
    ],
  };

  test.each(Object.keys(BANKS))('of %s bears out a credit, and not a debit', async (bank) => {
    const [came, went] = [await claimed(1250), await claimed(1250)];
    const content = BANKS[bank](came.reference, went.reference).join('\r\n');
    expect((await ok(upload(content))).unread).toEqual([]);
    expect((await findingFor(came, content)).outcome).toBe('found');
    expect((await findingFor(went, content)).message).toContain('money going out');
  });

  test('does not bear out a payment that it marks as failed', async () => {
    const [came, failed] = [await claimed(1275), await claimed(1275)];
    const content = [
      'Date,Narration,Debit,Credit,Status',
      `${credit(came.reference, 1275)},SUCCESS`,
      `${credit(failed.reference, 1275)},FAILED`,
    ].join('\n');
    expect((await findingFor(came, content)).outcome).toBe('found');
    expect((await findingFor(failed, content)).outcome).toBe('check');
    expect((await ok(upload(content))).unread).toEqual([expect.stringContaining('1275 FAILED')]);
  });

  test('neither bears out nor suggests a credit that a later row takes back', async () => {
    const [typed, shown, spare] = [await claimed(1285), await buy(), newReference()];
    await attached(shown, { amount: '1285' });
    const content = [
      'Date,Narration,Debit,Credit,Txn Status',
      `${credit(typed.reference, 1285)},SUCCESS`,
      `${credit(spare, 1285)},SUCCESS`,
      `${credit(typed.reference, 1285)},REVERSED`,
      `${credit(spare, 1285)},Unsuccessful`,
    ].join('\n');
    expect(await findingFor(typed, content)).toMatchObject({
      outcome: 'check',
      message: expect.stringContaining('1285 REVERSED'),
    });
    expect((await findingFor(shown, content)).suggestions).toEqual([]);
  });

  test.each([
    ['Remarks', 'Failed', 'check'],
    ['Refund Status', 'NA', 'found'],
  ])('reads a wrapped credit whose %s says %s', async (heading, word, outcome) => {
    const order = await claimed(1290);
    const content = `Date,Narration,Debit,Credit,${heading}\n${today()},UPI/ASHA/,,1290,${word}\n,${order.reference}/Saree,,,`;
    expect((await findingFor(order, content)).outcome).toBe(outcome);
  });

  test('gives as undone what went out or failed, and not what may yet come', async () => {
    const [out, failed, pending, unclear] = Array.from({ length: 4 }, newReference);
    const content = [
      'Date,Narration,Debit,Credit,Status',
      `${today()},UPI/REV/${out},100,,`,
      `${credit(failed, 100)},FAILED`,
      `${credit(pending, 100)},PENDING`,
      `${credit(unclear, 'some')},`,
    ].join('\n');
    expect((await ok(upload(content))).undone).toEqual([out, failed]);
  });

  test('lets any row that is not a plain credit take the tick away', async () => {
    const order = await claimed(1285);
    const { reference } = order;
    const came = `${credit(reference, 1285)},,SUCCESS`;
    for (const rows of [
      [`${credit(reference, 1285)},,FAILED`],
      [`${credit(reference, 1285)},REFUNDED,SUCCESS`],
      [`${today()},UPI/REV/${reference},1285,,,`],
      [came, `${today()},REVERSAL ${reference},,1285,,REVERSED`],
      [came, `${today()},Reversal ${reference},,(1285),,`],
      [came, `,Reversal ${reference},1285,,,`],
      [came, `${today()},Reversal 0000${reference},1285,,,`],
      [came, `${today()},Reversal,1285,,,`, `,RRN${reference},,,,`],
    ]) {
      const content = ['Date,Narration,Debit,Credit,Refund Status,Status', ...rows].join('\n');
      expect((await findingFor(order, content)).outcome, content).toBe('check');
    }
  });

  test('confirms nothing, and leaves nothing in the database', async () => {
    const order = await claimed(1300);
    await ok(
      upload(sheet(credit(order.reference, 1300), `${today()},UPI/655555555555/Zzprivate,,77`)),
    );
    expect((await reread(order)).paid).toBe(0);
    for (const { name } of await shop.db.introspection.getTables())
      expect(JSON.stringify(await shop.db.selectFrom(name).selectAll().execute())).not.toMatch(
        /Zzprivate|655555555555/,
      );
  });

  test('says why it leaves a claim to the seller', async () => {
    const order = await claimed(1400);
    const { reference } = order;
    const other = credit(newReference(), 5);
    for (const [row, outcome, words] of [
      [credit(reference, 140), 'check', 'shows ₹140 for'],
      [credit(reference, 1400, today(30)), 'check', 'does not fit'],
      [credit(`${newReference()}/${reference}`, 1400), 'check', 'note'],
      [`${credit(newReference(), 1400)}\n,${reference},,`, 'check', 'note'],
      [`${today()},NEFT/${reference},,1400`, 'check', 'note'],
      [`${credit(reference, 1400)}\n${today()},UPI/REV/${reference},1400,`, 'check', 'going out'],
      [`${credit(reference, 1400)}\n${today()},REV-UPI${reference},1400,`, 'check', 'going out'],
      [credit(newReference(), 1400), 'missing', 'mistyped'],
      [credit(`${reference}9`, 1400), 'missing', 'Not in'],
    ])
      expect(await findingFor(order, sheet(row, other)), row).toMatchObject({
        outcome,
        message: expect.stringContaining(words),
      });
  });

  test('only suggests for a screenshot, and the reference that she picks is then used up', async () => {
    const [order, typed, spare] = [await buy(), await claimed(1500), newReference()];
    const screenshotId = await attached(order, { amount: '1500' });
    expect(
      await findingFor(order, sheet(credit(typed.reference, 1500), credit(spare, 1500))),
    ).toMatchObject({
      outcome: 'check',
      suggestions: [spare],
    });
    await confirm(order, { screenshotId, amount: 1500, reference: spare });
    expect((await reread(order)).payments).toMatchObject([{ reference: spare, screenshotId }]);
    const again = await shop.guest.post(`${link(await buy())}/upi-reference`, { reference: spare });
    expect(again.body.code).toBe('reference_taken');
  });

  test('a reference that she picks for two screenshots pays one order', async () => {
    const [payments, reference] = [[], newReference()];
    for (const order of [await buy(), await buy()])
      payments.push({
        id: order._id,
        screenshotId: await attached(order),
        amount: 2000,
        reference,
      });
    const { done, failed } = await ok(shop.owner.post('/api/orders/payments', { payments }));
    expect([done.length, failed.length]).toEqual([1, 1]);
  });

  test('does not tick a credit that may have been counted with no reference', async () => {
    const first = await buy();
    await confirm(first, { screenshotId: await attached(first), amount: 1600 });
    const second = await claimed(1600);
    const row = credit(second.reference, 1600);
    expect((await findingFor(second, sheet(row))).message).toContain(`order ${first.number}`);
    expect((await findingFor(second, sheet(row, credit(newReference(), 1600)))).outcome).toBe(
      'found',
    );
  });

  test('does not tick such a credit if its order is older than the statement', async () => {
    const first = await buy();
    const screenshotId = await attached(first);
    await shop.wait(DAY);
    await confirm(first, { screenshotId, amount: 1700 });
    const second = await claimed(1700);
    const { message } = await findingFor(second, sheet(credit(second.reference, 1700)));
    expect(message).toContain(`order ${first.number}`);
  });

  test('does not tick such a credit because an old one has the same amount', async () => {
    const first = await buy();
    await confirm(first, { screenshotId: await attached(first), amount: 1750 });
    const second = await claimed(1750);
    const rows = [credit(newReference(), 1750, today(20)), credit(second.reference, 1750)];
    expect((await findingFor(second, sheet(...rows))).message).toContain(`order ${first.number}`);
  });

  test('does not suggest such a credit for a second screenshot of it', async () => {
    const [first, second] = [await buy(), await buy()];
    await confirm(first, { screenshotId: await attached(first), amount: 1775 });
    await attached(second, { amount: '1775' });
    expect(await findingFor(second, sheet(credit(newReference(), 1775)))).toMatchObject({
      message: expect.stringContaining(`order ${first.number}`),
      suggestions: [],
    });
  });

  test('suggests no credit that went back, and no number that may be from a note', async () => {
    const [order, reversed, sound] = [await buy(), newReference(), newReference()];
    await attached(order, { amount: '1800' });
    const content = sheet(
      credit(reversed, 1800),
      `${today()},UPI/REV/${reversed},1800,`,
      credit(`${newReference()}/${newReference()}`, 1800),
      credit(sound, 1800),
    );
    expect((await findingFor(order, content)).suggestions).toEqual([sound]);
  });

  test('names what it cannot read', async () => {
    const reference = newReference();
    for (const [content, words] of [
      ['%PDF-1.7', 'A PDF cannot be read'],
      ['Date,Narration,Balance\n01/01/2026,UPI,5', 'no column "Credit"'],
      [sheet(credit(reference, 900, 'Monday')), 'Row 2 has no clear date'],
      [sheet(credit(reference, '1.250')), 'how much came in'],
      [
        `Date,Narration,Amount,Balance,Dr/Cr\n${today()},UPI/${reference},900,900,CR`,
        'how much came in',
      ],
      [sheet(`${today()},Interest,,12`), 'no UPI payment'],
    ])
      expect((await upload(content)).body.message, content).toContain(words);
    const { unread } = await ok(upload(sheet(credit(reference, 900), credit(reference, '1,250'))));
    expect(unread).toEqual([expect.stringContaining('Row 3 has more cells')]);
  });

  test.each([
    ['02/03/2026', '2026-03-02'],
    ['3/25/2026 10:15', '2026-03-25'],
    ['2-Mar-26', '2026-03-02'],
    ['2026-03-02T10:00:00.000Z', '2026-03-02'],
    ['46083', '2026-03-02'],
  ])('reads the date %s', async (written, day) => {
    expect((await ok(upload(sheet(credit(newReference(), 900, written))))).from).toBe(day);
  });
});

test('a screenshot is kept while its claim waits, and for 90 days whatever the answer', async () => {
  const [waits, paid, rejected] = [await buy(), await buy(), await buy()];
  const ids = [await attached(waits), await attached(paid), await attached(rejected)];
  await confirm(paid, { screenshotId: ids[1] });
  await ok(shop.owner.delete(`/api/orders/${rejected._id}/upi-reference`));
  const kept = async () =>
    (
      await shop.db
        .selectFrom('screenshots')
        .select('id')
        .where('id', 'in', ids)
        .orderBy('id')
        .execute()
    ).map(({ id }) => id);
  await shop.wait(HOUR);
  expect(await kept()).toEqual(ids);
  await shop.wait(90 * DAY);
  expect(await kept()).toEqual(ids.slice(0, 1));
});
