import { msg, t } from '@pallu/messages';
import { countryName, isAbroad, toPaise, whatsappLink } from '@pallu/rules';
import type { Terms } from '../../modules/checkout/pricing';
import type { DraftLine, Quote, QuoteRequest } from '../../modules/orders';
import { weighParcel } from '../../modules/shipping';
import {
  collectionZone,
  expectedDay,
  feeFor,
  zoneFor,
  type Settings,
  type Zone,
} from '../../modules/site/settings';
import type { Reader } from '../../platform/db';
import { invalid, ShopError } from '../../platform/errors';

/** Where a sale goes, and to which business. */
export type Sale = Pick<QuoteRequest, 'address' | 'collect' | 'gstin'>;

export type ShippingTerms = Pick<Terms, 'shippingFee' | 'freeShippingAbove'>;

export function requireSoundSale({ legal }: Settings, { address, collect, gstin }: Sale): void {
  if (collect && address)
    throw invalid('collect', msg('An order is collected or sent to an address, not both.'));
  if (gstin && isAbroad(address))
    throw invalid('gstin', msg('A GSTIN is for an order that stays in India.'));
  if (gstin && gstin === legal.gstin)
    throw invalid('gstin', msg("This is the shop's own GSTIN. Please give the buyer's."));
}

/** Nothing, for a country that the shop does not send to. */
export function zoneOf(settings: Settings, { address, collect }: Sale): Zone | undefined {
  if (!collect) return zoneFor(settings, address);
  const zone = collectionZone(settings);
  if (!zone) throw invalid('collect', msg('Orders cannot be collected from this shop.'));
  return zone;
}

export function notServed({ contact }: Settings, { address }: Sale): ShopError {
  const country = countryName(address?.country ?? 'IN');
  const message = contact.whatsapp
    ? msg('We do not deliver to {country} from this site. Please message us on WhatsApp.', {
        country,
      })
    : msg('We do not deliver to {country} from this site. Please contact us.', { country });
  return new ShopError(400, 'country_not_served', message, {
    fields: { 'address.country': message },
    whatsappUrl:
      contact.whatsapp &&
      whatsappLink(contact.whatsapp, t('Hello, can you send an order to {country}?', { country })),
  });
}

/** The seller may send anything anywhere, but has to name the price where no zone does. */
export function priceWanted(): ShopError {
  return invalid(
    'shipping',
    msg('No zone has a price for this address. Please give the shipping yourself.'),
  );
}

/** A zone that goes by quote charges nothing until it has one. */
export async function shippingTermsOf(
  db: Reader,
  { parcels }: Settings,
  zone: Zone,
  lines: readonly DraftLine[],
): Promise<ShippingTerms> {
  if (zone.byQuote) return { shippingFee: 0, freeShippingAbove: null };
  const goods = lines.filter(({ parentLineId, quantity }) => !parentLineId && quantity > 0);
  return {
    shippingFee: feeFor(zone, zone.byWeight ? await weighParcel(db, goods, parcels) : 0),
    freeShippingAbove: zone.freeAbove === null ? null : toPaise(zone.freeAbove),
  };
}

export function presentDelivery(
  settings: Settings,
  zone: Zone | undefined,
  { address, collect }: Sale,
  now: number,
): Quote['delivery'] {
  const { name = '', note = '', freeAbove = null, byQuote = false } = zone ?? {};
  const expectedOn = collect === true || byQuote ? null : expectedDay(settings, address, now);
  return { zone: name, note, expectedOn, freeAbove: byQuote ? null : freeAbove, byQuote };
}
