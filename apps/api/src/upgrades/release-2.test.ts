import { HOUR, toPaise } from '@pallu/rules';
import { expect, test } from 'vitest';
import { ok } from '../testing';
import { expectMoneyToEqualItsLists } from '../testing/money';
import { orderActions } from '../testing/orders';
import { corrected } from '../testing/release-2-corrections';
import { dayActions } from '../testing/shipping';
import { describeUpgrade } from '../testing/upgrade';

describeUpgrade(2, corrected, (shop) => {
  const { recorded, named, linkOf } = shop;
  const { act } = orderActions(shop);
  const { remit } = dayActions(shop);

  test('Money lists the orders whose COD amount the seller must check', async () => {
    const { withCouriers } = await expectMoneyToEqualItsLists(shop);
    const orders = await ok(shop.owner.get('/api/orders'));
    const owed = orders.reduce((all, { courierOwes }) => all + toPaise(courierOwes), 0);
    expect(toPaise(withCouriers.amount)).toBe(owed);
    const listed = await ok(shop.owner.get('/api/money/pending?list=toCheck&limit=100'));
    const toCheck = orders.filter(({ attention }) => attention.includes('cod-to-check'));
    expect(toCheck.length).toBeGreaterThan(0);
    expect(new Set(listed.map(({ orderId }) => orderId))).toEqual(
      new Set(toCheck.map(({ _id }) => _id)),
    );
  });

  test('each parcel has the cash that its label asked for', async () => {
    const collects = {
      codRemitted: [2584],
      codRemittedShort: [2584],
      codInTransit: [9774.5],
      codPartUpiThenDelivered: [1584],
      bookedRemittedOver: [2584],
      splitSecondRemitted: [2533.32, 1540.68],
    };
    for (const [name, amounts] of Object.entries(collects))
      expect(
        (await named(name)).shipments.map(({ collect }) => collect),
        name,
      ).toEqual(amounts);
    expect((await named('upiClaimOnCod')).claims).toMatchObject([
      { reference: '400000001033', amount: 2584 },
    ]);
  });

  test('cash that was lost sight of waits for the seller, and nobody acts on a guess', async () => {
    const state = ({ _id, shipments }, amount) =>
      ok(shop.owner.put(`/api/orders/${_id}/shipments/${shipments[0]._id}/cash`, { amount }));
    const returned = await named('codReturnedUnremittedNoCharges');
    expect(returned).toMatchObject({ courierOwes: 0, refundDue: 0, parcels: [{ unsure: true }] });
    expect(await state(returned, 2450)).toMatchObject({
      courierOwes: 2450,
      refundDue: 2450,
      attention: ['refund-due'],
    });

    const exchanged = await named('codExchangedCheaperUnremitted');
    expect((await act(exchanged, 'steps', { step: 'dispatch' })).body.code).toBe('cod_to_check');
    expect((await shop.owner.post('/api/orders/papers', { ids: [exchanged._id] })).status).toBe(
      409,
    );
    const upload = async () =>
      (await ok(remit(`AWB,Amount\n${exchanged.trackingNumber},2534`))).rows;
    expect(await upload()).toMatchObject([{ outcome: 'refused', recorded: 0 }]);
    await state(exchanged, 2584);
    expect(await upload()).toMatchObject([{ outcome: 'short', recorded: 2534 }]);
    expect(await named('codExchangedCheaperUnremitted')).toMatchObject({
      refundDue: 960,
      courierOwes: 50,
      attention: ['refund-due'],
    });

    for (const name of ['splitRestPaidOnline', 'codByHandShort', 'paidOnlineAfterChoosingCod']) {
      const page = await ok(shop.guest.get(`/api/orders/by-token/${(await named(name)).token}`));
      expect(page, name).toMatchObject({ payNow: 0, can: { payBalance: false } });
      expect(page.standing.text, name).not.toContain('₹');
    }
    const split = await state(await named('splitRestPaidOnline'), 2533.32);
    expect(split.parcels.map(({ collect }) => collect)).toEqual([2533.32, 0]);
  });

  test('a label that was printed or booked before still stops its parcel when it is wrong', async () => {
    const dispatch = async (name) =>
      (await act(await named(name), 'steps', { step: 'dispatch' })).body.code;
    expect(await dispatch('codPrintedThenDiscounted')).toBe('label_outdated');
    expect((await named('booked')).parcels).toMatchObject([
      { label: { collect: 2584, outdated: null } },
    ]);
  });

  test('cash that was remitted is not counted again, and the rest is taken', async () => {
    const rows = [];
    for (const name of ['codRemitted', 'codRemittedShort', 'codUnremitted', 'bookedDelivered']) {
      const { trackingNumber, total } = await named(name);
      rows.push(`${trackingNumber},${total},UTR${trackingNumber}`);
    }
    const short = await named('codRemittedShort');
    rows.push(`${short.trackingNumber},50,UTR900000001`);
    const report = await ok(remit(['AWB,COD Amount,UTR', ...rows].join('\n')));
    expect(report.rows.map(({ outcome }) => outcome)).toEqual([
      'recorded-before',
      'recorded-before',
      'paid',
      'paid',
      'paid',
    ]);
    expect(await named('codRemittedShort')).toMatchObject({ paid: short.total, balance: 0 });
  });

  test('booked parcels are followed, and can be booked again', async () => {
    for (const name of ['booked', 'bookedMoving', 'bookedPrepaid']) {
      await shop.courier.move((await named(name)).trackingNumber, 'delivered');
      await shop.runJobs();
      expect((await named(name)).status, name).toBe('delivered');
    }
    for (const name of ['bookingCancelled', 'bookingStopped']) {
      const { _id: id, total } = await named(name);
      await ok(shop.owner.post('/api/bookings', { parcels: [{ id }] }));
      const { trackingNumber } = await named(name);
      const waybills = shop.courier.account.parcels.filter(({ awb }) => awb === trackingNumber);
      expect(waybills, name).toMatchObject([{ isCod: true, total, isCancelled: false }]);
    }
  });

  test('open links are paid, and waiting orders are confirmed', async () => {
    for (const name of ['awaitingLink', 'balanceLinkOpen']) {
      await shop.gateway.pay(linkOf(await named(name)).id);
      expect(await named(name), name).toMatchObject({ paymentStatus: 'paid', balance: 0 });
    }
    const { token } = await named('confirmationAwaited');
    await ok(shop.guest.post(`/api/orders/by-token/${token}/confirm`));
    expect((await named('confirmationAwaited')).status).toBe('processing');
    const advance = await named('advanceAwaited');
    expect(await ok(act(advance, 'payments', { method: 'upi' }))).toMatchObject({
      status: 'processing',
      amountDue: advance.total - 300,
    });
  });

  test('a request with its photo becomes an exchange', async () => {
    const order = await named('returnRequested');
    const request = order.returnRequests.find(({ status }) => status === 'requested');
    await ok(shop.guest.get(new URL(request.photos[0]).pathname));
    const exchanged = await ok(
      act(order, 'amendments', {
        requestId: request._id,
        add: [{ id: order.products[0].productId, quantity: 1 }],
        returns: [{ lineId: request.lines[0].lineId, quantity: 1, restock: false }],
      }),
    );
    expect(exchanged).toMatchObject({ status: 'processing', balance: 0 });
  });

  test('a merge and a move can be undone, and the draft published', async () => {
    const customerOf = async (name) => (await named(name)).customerId;
    const kept = await customerOf('customerKept');
    const [merged] = recorded(`/api/customers/${kept}`).merged;
    await ok(shop.owner.delete(`/api/customers/${kept}/merged/${merged._id}`));
    expect(await customerOf('customerMerged')).toBe(merged._id);

    const move = recorded('/api/moves').find(({ names }) => names.includes('orders.csv'));
    await ok(shop.owner.post(`/api/moves/${move._id}/undo`, {}));
    await shop.runJobs();
    expect(recorded('/api/past-orders')).toHaveLength(1);
    expect(await ok(shop.owner.get('/api/past-orders'))).toEqual([]);

    const { version } = recorded('/api/look/draft');
    await ok(shop.owner.post('/api/look/publish', { version }));
    expect((await ok(shop.guest.get('/api/look'))).styles['color-scheme']).toBe('dark');
  });

  test('a product that was imported before variants had weights can be taken back', async () => {
    const move = recorded('/api/moves').find(({ names }) => names.includes('stock.csv'));
    await ok(shop.owner.post(`/api/moves/${move._id}/undo`, {}));
    await shop.runJobs();
    expect(await ok(shop.owner.get(`/api/moves/${move._id}`))).toMatchObject({
      undone: 1,
      kept: 0,
    });
  });

  test('waiting jobs run: a WhatsApp message and a refund', async () => {
    const pending = shop.gateway.refunds().find(({ status }) => status === 'pending');
    await shop.gateway.settleRefund(pending.id, 'processed');
    await shop.wait(HOUR);
    expect(shop.whatsApp.messages('+919000000021')).toHaveLength(1);
    expect((await named('refundPending')).refunds).toMatchObject([{ status: 'processed' }]);
  });
});
