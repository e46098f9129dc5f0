import { BOUTIQUE, GST_SELLER, IN_KARNATAKA, IN_NEW_JERSEY, ok } from './release.js';

const ISLANDS = {
  line1: '6 Test Road',
  city: 'Kavaratti',
  state: 'Lakshadweep',
  pincode: '682555',
};

/** Zones, collection, businesses, exports and the other two ways to tax. */
export async function tradeWidely(shop, { cod, buy, paidDelivered, pair, mixed }) {
  const { owner, configure } = shop;
  const zones = [
    { name: 'Karnataka', states: ['Karnataka'], fee: 60, byWeight: { grams: 500, fee: 30 } },
    { name: 'Islands', pincodes: ['68255'], byQuote: true },
    { name: 'America', countries: ['US'], fee: 1800, days: 12, note: 'Duty is paid by us.' },
  ];
  await configure({ shipping: { zones, collectAt: 'The workshop, from ten to six' } });

  await cod('quoteAwaited', { address: ISLANDS });
  await (await cod('quoteGiven', { address: ISLANDS })).act('amendments', { shipping: 400 });
  const collect = { collect: true, address: undefined };
  await (await cod('toCollect', collect)).steps('pack');
  await (await cod('collectedUnpaid', collect)).steps('pack', 'deliver');

  const business = await paidDelivered('businessPartlyReturned', {
    ...mixed,
    ...BOUTIQUE,
    address: IN_KARNATAKA,
  });
  await business.takeBack(business.back(1));
  await ok(
    owner.put(`${business.path}/courier-charges/${(await business.parcel())._id}`, { charge: 140 }),
  );

  const abroad = {
    address: IN_NEW_JERSEY,
    userPhone: '+17325550123',
    userEmail: 'far@example.com',
  };
  await buy('exportWithIgst', abroad);
  await configure({ legal: { iec: 'AAAAA0000A', lut: 'AD360426000001X', lutUntil: '2027-03-31' } });
  const exported = await (await buy('exportUnderLut', abroad)).steps('dispatch');
  const shippingBill = { portCode: 'INHYD4', number: '1234567', date: '2026-11-06' };
  await ok(owner.patch(exported.path, { shippingBill }));

  await configure({ tax: { mode: 'none' } });
  await paidDelivered('untaxed');
  await configure({ tax: { mode: 'flat', flatPercent: 5 } });
  const flat = await paidDelivered('flatTaxedPartlyReturned', pair);
  await flat.takeBack(flat.back(1));
  await configure(GST_SELLER);
}
