import { t } from '@pallu/messages';
import { ANY_COUNTRY, DAY, dayOf, isAbroad, toPaise } from '@pallu/rules';
import type { Destination } from '../places';
import type { Settings } from './schemas';
import type { Zone } from './zone-schemas';

const PLAIN = {
  countries: [],
  states: [],
  pincodes: [],
  byWeight: null,
  byQuote: false,
  freeAbove: null,
  days: null,
  note: '',
};

/** Wherever in India no other zone is. */
function firstZone({ shipping: { fee, freeAbove } }: Settings): Zone {
  return { ...PLAIN, name: t('India'), fee, freeAbove };
}

export function collectionZone({ shipping }: Settings): Zone | undefined {
  return shipping.collectAt
    ? { ...PLAIN, name: t('Collection in person'), fee: 0, note: shipping.collectAt }
    : undefined;
}

/** How many PIN codes a range has, if this is one of them: 1,000 for "600", and 99 for "600001-600099". */
function widthAround(pincode: string, range: string): number {
  const [first = '', last = first] = range.split('-');
  const [low, high] = [first.padEnd(6, '0'), last.padEnd(6, '9')];
  return pincode >= low && pincode <= high ? Number(high) - Number(low) + 1 : Infinity;
}

/** A zone that does not fit is infinitely wide. Among equals, the earlier. */
function narrowest(zones: Zone[], widthOf: (zone: Zone) => number): Zone | undefined {
  const widths = zones.map(widthOf);
  const least = Math.min(...widths);
  return least === Infinity ? undefined : zones[widths.indexOf(least)];
}

/** By PIN code, then state, then country; within each, the narrowest. Nothing, if the shop does not send there. */
export function zoneFor(settings: Settings, to: Destination | null | undefined): Zone | undefined {
  const { zones } = settings.shipping;
  const { country = 'IN', state = '', pincode = '' } = to ?? {};
  const naming = (list: 'states' | 'countries', place: string): Zone | undefined =>
    narrowest(zones, (zone) => (zone[list].includes(place) ? zone[list].length : Infinity));
  if (isAbroad(to)) return naming('countries', country) ?? naming('countries', ANY_COUNTRY);
  return (
    narrowest(zones, ({ pincodes }) =>
      Math.min(...pincodes.map((range) => widthAround(pincode, range))),
    ) ??
    naming('states', state) ??
    naming('countries', 'IN') ??
    firstZone(settings)
  );
}

/** In paise, before any free threshold. A step that is begun is charged whole. */
export function feeFor({ fee, byWeight }: Zone, grams: number): number {
  const furtherSteps = byWeight ? Math.max(0, Math.ceil(grams / byWeight.grams) - 1) : 0;
  return toPaise(fee) + furtherSteps * toPaise(byWeight?.fee ?? 0);
}

/** The day on which an order placed now should arrive there, if the seller has said. */
export function expectedDay(
  settings: Settings,
  to: Destination | undefined,
  now: number,
): string | null {
  const { delivery, legal } = settings;
  const inIndia =
    to?.state && !isAbroad(to)
      ? ((to.state === legal.state ? delivery.daysInState : null) ?? delivery.daysElsewhere)
      : null;
  const days = zoneFor(settings, to)?.days ?? inIndia;
  return days === null ? null : dayOf(now + days * DAY);
}

/** The countries abroad that checkout sends to. */
export function countriesServed({ shipping }: Settings): string[] {
  return [...new Set(shipping.zones.flatMap(({ countries }) => countries))].filter(
    (code) => code !== 'IN',
  );
}

/** The letter of undertaking that covers an export today, or nothing. */
export function currentLut({ legal: { lut, lutUntil } }: Settings, now: number): string {
  return lutUntil && lutUntil < dayOf(now) ? '' : lut;
}
