import { readFile } from 'node:fs/promises';
import { DAY } from '@pallu/rules';
import fc from 'fast-check';
import sharp from 'sharp';
import { beforeAll, describe, expect, test } from 'vitest';
import { Typesetter } from '../../platform/pdf';
import { Caller, ok, useShop } from '../../testing';
import { GST_SELLER, IN_TELANGANA, orderActions } from '../../testing/orders';
import { pdfPages } from '../../testing/readable';
import { barcodesIn, dayActions } from '../../testing/shipping';

const shop = useShop();
const { place, reread, act, steps, configure, mailAbout } = orderActions(shop);
const { order, packed, bulk, rowsIn, papers, remit } = dayActions(shop);

beforeAll(() => configure({ ...GST_SELLER, payments: { upi: true, upiAddress: 'seller@bank' } }));

let serial = 0;
const dispatch = ({ _id }, fields) =>
  ok(shop.owner.post('/api/orders/steps', { step: 'dispatch', parcels: [{ id: _id, ...fields }] }));

async function sent(trackingNumber = `TN0000${++serial}00`) {
  const placed = await order();
  await dispatch(placed, { courier: 'DTDC', trackingNumber });
  return reread(placed);
}

async function paidByUpi() {
  const placed = await order({ paymentMethod: 'upi' });
  const reference = String(400_000_000_000 + ++serial);
  await ok(shop.guest.post(`/api/orders/by-token/${placed.token}/upi-reference`, { reference }));
  return { placed, payment: { id: placed._id, amount: 2000, reference } };
}

async function inTwoParcels() {
  const placed = await place([await shop.addProduct(), await shop.addProduct({ price: 1500 })]);
  await ok(
    act(placed, 'steps', {
      step: 'pack',
      lines: [{ lineId: placed.products[0].lineId, quantity: 1 }],
    }),
  );
  return placed;
}

describe('bulk steps', () => {
  test('do what they can, name the rest, and are harmless to repeat', async () => {
    const [good, cancelled] = [await order(), await steps(await order(), 'cancel')];
    const expected = {
      done: [good._id],
      failed: [
        { id: cancelled._id, message: 'This order is cancelled, so that cannot be done now.' },
        { id: 'unknown', message: 'Order not found' },
      ],
    };
    for (const step of ['pack', 'dispatch', 'deliver']) {
      const twice = [1, 2].map(() => bulk(step, good, cancelled, { _id: 'unknown' }));
      expect(await Promise.all(twice)).toEqual([expected, expected]);
    }
    expect(await bulk('pack', good)).toEqual({ done: [good._id], failed: [] });
    const { history } = await reread(good);
    expect(
      history.map(({ kind }) => kind).filter((kind) => /packed|transit|delivered/.test(kind)),
    ).toEqual(['packed', 'in-transit', 'delivered']);
  });

  test('a repeated dispatch does not go on to send what is not packed', async () => {
    const placed = await inTwoParcels();
    await bulk('dispatch', placed);
    await bulk('dispatch', placed);
    expect((await reread(placed)).shipments).toHaveLength(1);
    expect(await rowsIn('toPack', placed)).toMatchObject([{ labelCode: `${placed.number}-2` }]);
  });

  test('do not turn a refused parcel into a delivered one', async () => {
    const refused = await steps(await sent(), 'refuse');
    expect((await bulk('deliver', refused)).failed[0].message).toContain('marked refused');
    expect(await rowsIn('problems', refused)).toMatchObject([{ attention: ['parcel-refused'] }]);
  });

  test('take at most 200 orders', async () => {
    const { body } = await shop.owner.post('/api/orders/steps', {
      step: 'pack',
      ids: Array(201).fill('a'),
    });
    expect(body.message).toContain('at most 200');
  });

  test('confirm only the payment that the seller saw, and only once', async () => {
    const [{ placed, payment }, corrected, changed] = [
      await paidByUpi(),
      await paidByUpi(),
      await paidByUpi(),
    ];
    expect(await rowsIn('payments', placed)).toMatchObject([payment]);
    expect(await rowsIn('problems', placed)).toEqual([]);
    await ok(
      shop.guest.post(`/api/orders/by-token/${corrected.placed.token}/upi-reference`, {
        reference: '499999999999',
        replaces: corrected.payment.reference,
      }),
    );
    const payments = [payment, corrected.payment, { ...changed.payment, amount: 1999 }];
    for (const result of await Promise.all(
      [1, 2].map(() => ok(shop.owner.post('/api/orders/payments', { payments }))),
    ))
      expect(result).toMatchObject({
        done: [placed._id, changed.placed._id],
        failed: [{ message: expect.stringContaining('no longer waiting') }],
      });
    expect(await reread(placed)).toMatchObject({ status: 'processing', paid: 2000 });
    expect(await reread(changed.placed)).toMatchObject({ paid: 1999, claims: [] });
  });

  test('a piece that needs stitching waits before To pack', async () => {
    const product = await shop.addProduct();
    const addOn = await ok(
      shop.owner.post('/api/add-ons', {
        name: 'Fall and pico',
        price: 150,
        extraDays: 2,
        productIds: [product._id],
      }),
    );
    const placed = await place([{ id: product._id, quantity: 1, addOns: [{ id: addOn._id }] }]);
    const queues = async () => [
      (await rowsIn('toStitch', placed)).length,
      (await rowsIn('toPack', placed)).length,
    ];
    expect(await queues()).toEqual([1, 0]);
    await bulk('stitch', placed);
    expect(await queues()).toEqual([0, 1]);
    await bulk('unstitch', placed);
    expect(await queues()).toEqual([1, 0]);
  });

  test('a known courier is remembered and linked, and a number goes to one order only', async () => {
    const [first, second] = [await packed(), await packed()];
    await dispatch(first, { courier: 'Delhivery', trackingNumber: '1411 2345 000001' });
    const link = 'https://www.delhivery.com/track/package/14112345000001';
    const seen = await ok(shop.guest.get(`/api/orders/by-token/${first.token}`));
    expect(seen.shipments[0].trackingUrl).toBe(link);
    expect((await mailAbout(first, first.email)).at(-1).text).toContain(link);
    expect((await ok(shop.owner.get('/api/today'))).lastCourier).toBe('Delhivery');
    expect(
      (await dispatch(second, { trackingNumber: '14112345000001' })).failed[0].message,
    ).toContain(`of order ${first.number}`);
  });
});

describe('papers', () => {
  test.each(['a4', '4x6'])(
    'on %s are a pick list, then labels that scan, each with its invoice',
    async (paper) => {
      const photo = await sharp({
        create: { width: 300, height: 450, channels: 3, background: 'red' },
      })
        .png()
        .toBuffer();
      const { secure_url: image } = await ok(shop.owner.upload('/api/uploads', 'red.png', photo));
      const product = await shop.addProduct({ name: 'Red Ikat', image });
      const cod = await place([product], {
        giftMessage: 'Happy Pongal',
        shopperNote: 'Ring first',
      });
      const [split, cancelled, numbered] = [
        await inTwoParcels(),
        await steps(await order(), 'cancel'),
        await packed(),
      ];
      const trackingNumber = `EE12345678${paper.length}IN`;
      await ok(
        shop.owner.post('/api/orders/steps', {
          step: 'track',
          parcels: [{ id: numbered._id, trackingNumber }],
        }),
      );
      expect(cod.documents).toEqual([]);

      const { bytes } = await papers([cod, split, cancelled, numbered], paper);
      expect(await barcodesIn(bytes)).toEqual([
        `${cod.number}`,
        `${split.number}`,
        `${split.number}-2`,
        trackingNumber,
      ]);
      expect(String(bytes)).toContain('/DCTDecode');
      const [pickList, ...pages] = await pdfPages(bytes);
      for (const words of [
        product.code,
        'Red Ikat',
        `Order ${cancelled.number}: Cancelled. Do not send`,
        'Ring first',
        `For parcel ${cod.number}`,
      ])
        expect(pickList).toContain(words);
      const text = pages.join(' ');
      expect(text.match(/collect ₹[\d,]+/g)).toEqual(
        ['2,000', '2,000', '1,500', '2,000'].map((sum) => `collect ₹${sum}`),
      );
      expect(text.match(/Tax Invoice/g)).toHaveLength(4);
      expect(pages[paper === 'a4' ? 0 : 1]).toMatch(/Happy Pongal.*Authorised signatory/s);

      await papers([cod], paper);
      expect(await reread(cod)).toMatchObject({
        status: 'processing',
        documents: [{ kind: 'invoice' }],
      });
    },
  );

  test('carry the invoice that stands, not one that was credited', async () => {
    const placed = await packed();
    await ok(
      shop.owner.patch(`/api/orders/${placed._id}`, {
        address: { ...IN_TELANGANA, line1: '9 Mended Road' },
      }),
    );
    const text = (await pdfPages((await papers([placed])).bytes)).join(' ');
    expect(text.match(/INV\/\S+/g)).toEqual([(await reread(placed)).documents.at(-1).number]);
  });

  test('of an unpaid order alone are refused, with the reason', async () => {
    const unpaid = await order({ paymentMethod: 'upi' });
    expect((await papers([unpaid])).body.message).toBe(
      `Order ${unpaid.number}: Not paid. Do not send.`,
    );
  });

  test('set a name in each script in a font that has it', async () => {
    const names = {
      Telugu: 'లక్ష్మి',
      Kannada: 'ಲಕ್ಷ್ಮಿ',
      Malayalam: 'ലക്ഷ്മി',
      Bengali: 'লক্ষ্মী',
      Gujarati: 'લક્ષ્મી',
      Gurmukhi: 'ਕੌਰ',
      Oriya: 'ଲକ୍ଷ୍ମୀ',
      Tamil: 'லட்சுமி',
      Arabic: 'فاطمہ',
    };
    const placed = await packed({ userName: `${Object.values(names).join(' ')} 🌸❤️👩🏽‍🦱🇮🇳` });
    const invoice = await shop.guest.get(
      `/api/orders/by-token/${placed.token}/documents/${placed.documents[0]._id}`,
    );
    for (const { bytes } of [invoice, await papers([placed])]) {
      for (const script of Object.keys(names))
        expect(String(bytes)).toMatch(new RegExp(`Noto\\w+${script}`));
      // A letter that its font lacks is drawn as a box, and read back as nothing.
      expect((await pdfPages(bytes)).join('')).not.toContain('\0');
    }
  });

  test('survive any run of letters, however misspelt', async () => {
    const page = await Typesetter.open('Letters', 0);
    for (const block of [0x600, 0x900, 0x980, 0xa00, 0xa80, 0xb00, 0xb80, 0xc00, 0xc80, 0xd00]) {
      const letters = fc.array(fc.noBias(fc.nat(0x7f)), { minLength: 2, maxLength: 8 });
      for (const word of fc.sample(letters, { seed: block, numRuns: 60 })) {
        const text = String.fromCodePoint(...word.map((offset) => block + offset));
        expect(() => page.write(text, 0, 0, 500), text).not.toThrow();
      }
    }
  });
});

describe("the courier's cash", () => {
  const outcomes = ({ rows }) => rows.map(({ outcome }) => outcome);

  test('is previewed, matched by tracking number, and recorded once', async () => {
    const [full, short, over, refused, unpaid] = [
      await sent('0012345678'),
      await sent(),
      await sent(),
      await sent(),
      await sent(),
    ];
    await steps(refused, 'refuse');
    const sheet = `Remittance advice\n\nAWB No.,COD Amount (Rs),UTR\n12345678,"2,000",U1\n${short.trackingNumber},1500,U1\n${over.trackingNumber},2100,U1\n${refused.trackingNumber},2000,U1\n${unpaid.trackingNumber},2000,\nZZ99999999,700,U1\n12345678,2000,U1\n1.41123E+13,5,U1\nTotal,12305,`;
    const expected = [
      'paid',
      'short',
      'over',
      'refused',
      'pending',
      'unknown',
      'recorded-before',
      'refused',
    ];
    const preview = await ok(remit(sheet, '?dryRun=true'));
    expect([outcomes(preview), preview.total]).toEqual([expected, 5600]);
    expect((await reread(full)).paid).toBe(0);

    const both = await Promise.all([ok(remit(sheet)), ok(remit(sheet))]);
    expect(both[0].total + both[1].total).toBe(5600);
    expect((await ok(remit(sheet))).total).toBe(0);
    expect(await reread(full)).toMatchObject({
      status: 'delivered',
      paymentStatus: 'paid',
      paid: 2000,
    });
    expect(await reread(over)).toMatchObject({ paid: 2100, refundDue: 100 });
    // The courier owes the rest, so the shopper is not asked for it.
    expect(await reread(short)).toMatchObject({ courierOwes: 500, amountDue: 0, payable: 0 });
    expect(await rowsIn('cash', short)).toMatchObject([
      { amount: 500, overdue: false, note: expect.stringContaining('Short') },
    ]);
    await shop.wait(16 * DAY);
    expect(await rowsIn('cash', short)).toMatchObject([{ overdue: true }]);
    expect(outcomes(await ok(remit(`AWB,Amount,UTR\n${short.trackingNumber},500,U2`)))).toEqual([
      'paid',
    ]);
    expect(await rowsIn('cash', short)).toEqual([]);
  });

  test('is not recorded from a sheet that shows no payout, or no delivery', async () => {
    const placed = await sent();
    const outcomeOf = async (heading, cell) =>
      outcomes(await ok(remit(`AWB,COD Amount,${heading}\n${placed.trackingNumber},2000,${cell}`)));
    for (const cell of ['', 'N/A', '-', '0'])
      expect(await outcomeOf('UTR', cell), cell).toEqual(['pending']);
    for (const cell of ['RTO Delivered', 'In Transit', 'Undelivered', 'Out for Delivery'])
      expect(await outcomeOf('Status', cell), cell).toEqual(['refused']);
    expect(await reread(placed)).toMatchObject({ status: 'in-transit', paid: 0 });
    expect(await outcomeOf('Status', 'Delivered')).toEqual(['paid']);
  });

  test("is read from Shiprocket's binary workbook, past its sheet of payouts", async () => {
    await sent('14112345678901');
    await sent('XB77000002');
    const report = await ok(
      remit(await readFile(new URL('testing/remittance.xls', import.meta.url))),
    );
    expect(report).toMatchObject({ amountColumn: 'Order Value', total: 4000 });
  });

  test("for a second parcel is not taken for the first's", async () => {
    const placed = await inTwoParcels();
    await ok(act(placed, 'steps', { step: 'dispatch', trackingNumber: 'FIRST00001' }));
    await ok(act(placed, 'steps', { step: 'dispatch', trackingNumber: 'SECOND0001' }));
    expect(outcomes(await ok(remit('AWB,Amount\nSECOND0001,1500\nFIRST00001,2000')))).toEqual([
      'paid',
      'paid',
    ]);
    expect((await reread(placed)).balance).toBe(0);
  });

  test('that was recorded by hand is not recorded again, unless it was struck out', async () => {
    const delivered = await steps(await sent(), 'deliver');
    const parcels = [{ id: delivered._id, shipmentId: delivered.shipments[0]._id, amount: 2000 }];
    await Promise.all([1, 2].map(() => ok(shop.owner.post('/api/remittances', { parcels }))));
    const sheet = `Waybill,Order Value,UTR\n${delivered.trackingNumber},2000,U9`;
    expect(outcomes(await ok(remit(sheet)))).toEqual(['recorded-before']);
    const { payments } = await reread(delivered);
    expect(payments).toHaveLength(1);
    await ok(shop.owner.delete(`/api/orders/${delivered._id}/payments/${payments[0]._id}`));
    expect(outcomes(await ok(remit(sheet)))).toEqual(['paid']);
  });

  test.each([
    ['Order,Amount\n1001,5', 'no column of tracking numbers'],
    ['AWB,Date\nA12345678,today', 'no column of amounts'],
    [`AWB,Amount\n${'A12345678,5\n'.repeat(2001)}`, 'more than 2,000 rows'],
  ])('sheet %# is refused with its cause', async (sheet, cause) => {
    expect((await remit(sheet)).body.message).toContain(cause);
  });
});

describe('staff', () => {
  const invite = async (role = 'packer') => {
    const { _id, url } = await ok(shop.owner.post('/api/invitations', { name: 'Helper', role }));
    return { _id, token: new URL(url).searchParams.get('token') };
  };
  const accept = (caller: Caller, { token }) => caller.post('/api/invitations/accept', { token });

  test('a link admits one person, once, for three days', async () => {
    const [link, late, withdrawn] = [await invite(), await invite(), await invite()];
    const users = [await shop.newUser(), await shop.newUser()];
    expect((await accept(shop.owner, link)).body.code).toBe('already_staff');
    const answers = await Promise.all(users.map((user) => accept(user, link)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 404]);
    const [helper, other] = answers[0].status === 200 ? users : users.toReversed();
    expect((await ok(accept(helper, link))).user.role).toBe('packer');

    await ok(shop.owner.patch('/api/users/update-role', { email: helper.email, role: 'user' }));
    expect((await helper.get('/api/today')).status).toBe(403);
    expect((await accept(helper, link)).status).toBe(409);
    await ok(shop.owner.delete(`/api/invitations/${withdrawn._id}`));
    expect((await accept(other, withdrawn)).status).toBe(404);
    await shop.wait(3 * DAY);
    expect((await accept(other, late)).status).toBe(404);
  });

  test('a packer packs and dispatches, and sees no money, token or past order', async () => {
    const packer = await shop.newUser();
    await ok(accept(packer, await invite()));
    const [placed, past] = [await order(), await steps(await sent(), 'deliver')];
    await paidByUpi();
    const { queues } = await ok(packer.get('/api/today'));
    expect([queues.payments, queues.cash, queues.problems].flatMap(({ rows }) => rows)).toEqual([]);

    const step = (name) => packer.post(`/api/orders/${placed._id}/steps`, { step: name });
    const seen = [
      await ok(packer.get('/api/orders')),
      await ok(packer.get(`/api/orders/${placed._id}`)),
      await ok(step('pack')),
      await ok(step('dispatch')),
    ];
    for (const secret of [placed.token, placed.email, placed.customerId, past._id])
      expect(JSON.stringify(seen)).not.toContain(secret);
    const refusals = [
      step('cancel'),
      step('deliver'),
      packer.post(`/api/orders/${past._id}/steps`, { step: 'undo' }),
      packer.get(`/api/orders/${past._id}`),
      packer.post('/api/orders/steps', { step: 'cancel', ids: [placed._id] }),
    ];
    expect((await Promise.all(refusals)).map(({ status }) => status)).toEqual([
      403, 403, 403, 403, 403,
    ]);
  });

  test('a packer undoes their own steps of the last day, and nobody else’s', async () => {
    const packer = await shop.newUser();
    await ok(accept(packer, await invite()));
    const step = async ({ _id }, name, caller = packer) => {
      await shop.wait(1000);
      const { body } = await caller.post(`/api/orders/${_id}/steps`, { step: name });
      return body.code ?? body.status;
    };
    const offered = async () =>
      (await ok(packer.get('/api/today'))).toUndo.map(({ id, note }) => [id, note]);
    const [own, shared, old] = [await order(), await order(), await order()];
    await step(old, 'pack');
    await shop.wait(DAY);
    await step(own, 'pack');
    await step(shared, 'pack', shop.owner);
    expect(await offered()).toEqual([[own._id, 'Packed']]);
    for (const placed of [own, shared]) await step(placed, 'dispatch');
    expect(await offered()).toEqual([shared, own].map(({ _id }) => [_id, 'Dispatched']));

    const outcomes = [];
    for (const placed of [own, own, own, shared, shared, old])
      outcomes.push(await step(placed, 'undo'));
    expect(outcomes).toEqual([
      'packed',
      'processing',
      'forbidden',
      'packed',
      'forbidden',
      'forbidden',
    ]);
    expect(await offered()).toEqual([]);
  });

  test('the log says who changed what, and the owner is mailed of a new UPI address', async () => {
    const admin = await shop.newUser('helper@example.com');
    await ok(accept(admin, await invite('admin')));
    const product = await shop.addProduct();
    const { placed, payment } = await paidByUpi();
    await ok(admin.post('/api/orders/payments', { payments: [payment] }));
    await ok(admin.put(`/api/products/${product._id}`, { price: 20 }));
    await ok(admin.post(`/api/orders/${placed._id}/refunds`, { amount: 300 }));
    await ok(
      admin.patch('/api/settings', {
        payments: { upiAddress: 'helper@bank' },
        contact: { email: admin.email },
      }),
    );

    const log = (await ok(shop.owner.get('/api/activity?limit=5'))).map(
      ({ by, summary }) => `${by}: ${summary}`,
    );
    expect(log).toEqual(
      [
        'Changed payments, UPI address from "seller@bank" to "helper@bank"',
        'Changed contact, email from nothing to "helper@example.com"',
        `Refunded on order ${placed.number}: ₹300.00`,
        `Changed Silk Saree (${product.code}) from ₹2,000.00 to ₹20.00`,
        'Joined as an admin, by the invitation for Helper',
      ].map((summary) => `Test Shopper (helper@example.com): ${summary}`),
    );
    await shop.runJobs();
    expect(
      shop.inbox.messages({ to: 'owner@example.com', subject: /UPI address/ }).at(-1).text,
    ).toContain('helper@bank');
  });
});

test('low stock leaves out a piece of which there was only ever one', async () => {
  const [oneOff, repeat] = [await shop.addProduct(), await shop.addProduct({ stock: 2 })];
  await place([repeat]);
  const low = await ok(
    shop.owner.get(`/api/products?maxStock=5&oneOff=false&ids=${oneOff._id},${repeat._id}`),
  );
  expect(low).toMatchObject([{ _id: repeat._id, stock: 1 }]);
});
