import { msg, type Words } from '@pallu/messages';
import {
  askFor,
  countryName,
  dateTimePhrase,
  formatDateTime,
  isAbroad,
  toPaise,
  toRupees,
} from '@pallu/rules';
import type { Shop } from '../../context';
import { hasStandingInvoice } from '../../modules/books/invoices';
import {
  type Addressee,
  addressOf,
  amountDueOf,
  type Correction,
  correctionSchema,
  formatAddress,
  goesAbroad,
  isCalledOff,
  isResale,
  type OrderChange,
  type OrderRecord,
  parcelsGone,
  parcelsThatAre,
  recipientOf,
  shopperMayAddress,
  staffMayAddress,
  wordStatus,
} from '../../modules/orders';
import { leaveOrder } from '../../modules/selling/lives';
import type { Address } from '../../modules/site/places';
import { currentLut, readSettings } from '../../modules/site/settings';
import { fromJson, toJson } from '../../platform/db';
import { mergeEdit, type Edit } from '../../platform/edits';
import { conflict, invalid } from '../../platform/errors';
import { sha256 } from '../../platform/ids';
import { requireSoundSale } from '../checkout/price-delivery';
import { requireTotal } from '../checkout/price-items';
import { requireCodStillOffered } from '../checkout/screen-order';
import { recordEvent } from '../messages/record-event';
import { changeOrderOnce, previewChange, type Target } from '../orders/change-order';
import { chooseRest, codRuleAgainst, decideRest } from '../orders/cod-rest';
import { fileUnderCustomer } from '../orders/file-order';
import { requireOwnNumber } from '../orders/fulfil-order';
import { giveQuote } from '../orders/quote-shipping';
import { holdUntil, readHold } from '../orders/release-order';
import { repriceDelivery, saleOf, setShipping } from '../orders/reprice-delivery';
import { closingOutdatedLinks } from '../payments/payment-links';
import { setCollectAmount } from './resale';

/** A reseller's order stays hers, so a name or phone is her buyer's. */
function setRecipient(change: OrderChange, contact: Partial<Addressee>): void {
  const was = recipientOf(change.order);
  const { name = was.name, phone = was.phone } = contact;
  if (name === was.name && phone === was.phone) return;
  change.note('contact', msg('Was {was}', { was: [was.name, was.phone] }));
  change.buyer.setRecipient({ name, phone });
}

async function setContact(change: OrderChange, contact: Partial<Addressee>): Promise<void> {
  const { order } = change;
  if (isResale(order)) {
    setRecipient(change, contact);
    return;
  }
  const { name = order.name, phone = order.phone, email = order.email } = contact;
  const differs = [name, phone, email].join() !== [order.name, order.phone, order.email].join();
  if (order.name && differs) {
    change.note(
      'contact',
      msg('Was {was}', { was: [order.name, order.phone, order.email].filter(Boolean) }),
    );
  }
  const isAnother = name !== order.name || phone !== order.phone;
  change.buyer.setContact({ name, phone, email });
  if (differs) await fileUnderCustomer(change);
  if (isAnother && change.actorId) await leaveOrder(change.tx, order);
}

function setBusiness(change: OrderChange, correction: Correction): void {
  const { order } = change;
  const {
    gstin = order.gstin,
    businessName = order.businessName,
    billingAddress = order.billingAddress,
  } = correction;
  const [was, is] = [order, { gstin, businessName, billingAddress }].map((each) =>
    [each.businessName, each.gstin, each.billingAddress].filter(Boolean).join(', '),
  );
  if (was === is) return;
  change.note('business', was ? msg('Was {was}', { was }) : is);
  change.buyer.billTo({ gstin, businessName, billingAddress });
}

/** To an address or, without one, to be collected. `agreed` is the seller's own price for shipping. */
async function sendTo(
  shop: Shop,
  change: OrderChange,
  address: Address | null,
  agreed?: number,
): Promise<void> {
  const { tx, order } = change;
  if (address ? toJson(address) === order.address : order.collects) return;
  const settings = await readSettings(tx);
  const before = saleOf(order);
  const words = (to: Address | null): Words => (to ? formatAddress(to) : msg('To be collected'));
  change.note(
    'address',
    order.address || order.collects
      ? msg('Was {was}', { was: words(addressOf(order)) })
      : words(address),
  );
  change.buyer.sendTo(address, currentLut(settings, tx.now));
  const leavesIndia = goesAbroad(order) && !isAbroad(before.address);
  if (leavesIndia && order.paymentMethod === 'cod' && amountDueOf(order) > 0)
    throw invalid(
      'address.country',
      msg('An order on cash on delivery cannot go abroad until it is paid.'),
    );
  await repriceDelivery(shop, change, settings, before, agreed);
}

export function giveAddress(
  shop: Shop,
  { network, ...target }: Target & { network: string },
  recipient: Addressee,
): Promise<OrderRecord> {
  return closingOutdatedLinks(shop, target, () =>
    changeOrderOnce(shop, target, { kind: 'address', request: recipient }, async (change) => {
      const { tx, order } = change;
      if (!shopperMayAddress(order))
        throw conflict('wrong_state', msg('Please ask the shop to change this address.'));
      // Where nobody chose cash on delivery at checkout, her phone and PIN code may yet rule it out.
      const isRestByRule =
        order.restOnDelivery === 1 &&
        (order.confirmedAt !== null ||
          (order.channel === 'chat' && order.codFee === 0 && order.awaits === 'advance'));
      const wasAllowed = isRestByRule && !(await codRuleAgainst(tx, order));
      if (wasAllowed && isAbroad(recipient.address)) change.money.takeRestOnDelivery(false);
      if (order.channel === 'chat' && (recipient.phone ?? order.phone) !== order.phone)
        change.buyer.markUnproven(sha256(network));
      await setContact(change, recipient);
      await sendTo(shop, change, recipient.address);
      if (order.gstin) requireSoundSale(await readSettings(tx), saleOf(order));
      for (const field of ['name', 'phone'] as const) {
        if (!order[field]) throw invalid(field, askFor(field));
      }
      if (wasAllowed && (await codRuleAgainst(tx, order))) change.money.takeRestOnDelivery(false);
      if (order.awaits && order.restOnDelivery && !isRestByRule)
        await requireCodStillOffered(shop, change.tx, change.order);
    }),
  );
}

/** After a delivery, a slip of the pen can be mended, but the goods went to the place that they went to. */
function requireAddressable(order: OrderRecord, address: Address | null): void {
  const before = addressOf(order);
  const hasArrived = parcelsThatAre(order, 'delivered', 'refused').length > 0;
  const hasLeft = parcelsGone(order).length > 0;
  if (isCalledOff(order) || (!staffMayAddress(order) && !before))
    throw conflict(
      'wrong_state',
      msg('The address of an order that is {status} cannot change.', {
        status: wordStatus(order.status),
      }),
    );
  if (hasLeft && (!address || before?.country !== address.country))
    throw conflict(
      'wrong_state',
      msg('A parcel has already left for an address in {country}.', {
        country: countryName(before?.country ?? 'IN'),
      }),
    );
  if (hasArrived && before && !isAbroad(before) && before.state !== address?.state)
    throw conflict(
      'wrong_state',
      msg('A parcel has already gone to {state}, so the state cannot change.', {
        state: before.state,
      }),
    );
}

async function lengthenHold(change: OrderChange, until: string): Promise<void> {
  const { tx, order } = change;
  if (order.status !== 'pending')
    throw conflict('wrong_state', msg('This order is not booked any more.'));
  const time = readHold(until, tx.now);
  if (time === order.holdUntil) return;
  if (time < (order.holdUntil ?? 0))
    throw invalid(
      'holdUntil',
      msg('It is booked till {time} already. Choose a later time.', {
        time: formatDateTime(order.holdUntil ?? 0),
      }),
    );
  await holdUntil(change, time);
  change.note('hold', msg('Till {time}', { time: dateTimePhrase(time) }));
}

async function correctDelivery(
  shop: Shop,
  change: OrderChange,
  correction: Correction,
): Promise<void> {
  const { tx, order } = change;
  const { address, collect, shipping } = correction;
  const before = order.total;
  const agreed = shipping === undefined ? undefined : toPaise(shipping);
  if (address ?? (collect && !order.collects)) {
    requireAddressable(order, address ?? null);
    await sendTo(shop, change, address ?? null, agreed);
  }
  if (address ?? correction.gstin)
    requireSoundSale(await readSettings(tx), { ...saleOf(order), collect });
  if (agreed !== undefined) {
    if (isCalledOff(order))
      throw conflict(
        'wrong_state',
        msg('This order is {status}.', { status: wordStatus(order.status) }),
      );
    setShipping(change, agreed);
  }
  if (agreed !== undefined && order.awaits === 'quote') await giveQuote(shop, change);
  else if (order.total !== before) {
    await decideRest(change);
    await recordEvent(shop, tx, { type: 'order-amended', order });
  }
}

async function changeRest(shop: Shop, change: OrderChange, onDelivery: boolean): Promise<void> {
  const { tx, order } = change;
  if (isCalledOff(order) || (order.confirmedAt === null && order.awaits !== 'advance'))
    throw conflict(
      'wrong_state',
      msg('This order is not confirmed, so nothing of it is on delivery.'),
    );
  const before = order.restOnDelivery;
  chooseRest(change, onDelivery);
  if (order.restOnDelivery !== before)
    await recordEvent(shop, tx, { type: 'order-amended', order });
}

async function correct(shop: Shop, change: OrderChange, edit: Edit<Correction>): Promise<void> {
  const { order } = change;
  const parcel =
    order.parcels.find(({ id }) => id === edit.shipmentId) ?? order.parcels.at(-1) ?? order;
  const correction = mergeEdit(correctionSchema, edit, {
    ...order,
    ...recipientOf(order),
    address: addressOf(order),
    collect: order.collects === 1,
    shippingBill: order.shippingBill && fromJson(order.shippingBill),
    courier: parcel.courier,
    trackingNumber: parcel.trackingNumber,
  });
  const { courier, trackingNumber, shipmentId, holdUntil: until, shippingBill } = correction;
  await setContact(change, correction);
  setBusiness(change, correction);
  await correctDelivery(shop, change, correction);
  requireTotal(correction.expectedTotal, order.total, { total: toRupees(order.total) });
  if (until !== undefined) await lengthenHold(change, until);
  if (shippingBill !== undefined) change.buyer.noteShippingBill(shippingBill);
  if (correction.restOnDelivery !== undefined)
    await changeRest(shop, change, correction.restOnDelivery);
  if (correction.collectAmount !== undefined)
    await setCollectAmount(shop, change, correction.collectAmount);
  if (courier === undefined && trackingNumber === undefined) return;
  await requireOwnNumber(change, trackingNumber);
  const tracked = change.parcels.track({ courier, trackingNumber }, shipmentId);
  change.note('tracking', `${tracked.courier} ${tracked.trackingNumber}`.trim());
}

export function correctOrder(
  shop: Shop,
  target: Target,
  correction: Edit<Correction>,
): Promise<OrderRecord> {
  return closingOutdatedLinks(shop, target, () =>
    changeOrderOnce(shop, target, { kind: 'update', request: correction }, (change) =>
      correct(shop, change, correction),
    ),
  );
}

export function previewCorrection(
  shop: Shop,
  target: Target,
  correction: Edit<Correction>,
): Promise<OrderRecord> {
  return previewChange(shop, target, (change) => correct(shop, change, correction));
}

/** Credits the standing invoices and issues them again, with the facts of today. */
export function reissueInvoices(shop: Shop, target: Target): Promise<OrderRecord> {
  return changeOrderOnce(shop, target, { kind: 'reissue', request: {} }, async (change) => {
    const { tx, order } = change;
    if (!hasStandingInvoice(order))
      throw conflict('wrong_state', msg('This order has no invoice to issue again.'));
    change.buyer.reissue(currentLut(await readSettings(tx), tx.now));
    change.note('reissue');
    return msg('issued again');
  });
}
