import { msg, t } from '@pallu/messages';
import { ANY_COUNTRY, checkFilled, countryName, formatRupees } from '@pallu/rules';
import type { Settings } from '@pallu/sdk';
import type { Faults } from '@pallu/ui';
import {
  checkNumber,
  checkOptionalNumber,
  parseNumber,
  parseOptionalNumber,
  splitList,
  toTyped,
} from '../../../data/typed-values';
import { dotted } from '../../../data/words';

export type Zone = Settings['shipping']['zones'][number];

export interface ZoneValues
  extends
    Pick<Zone, 'name' | 'countries' | 'states' | 'note'>,
    Record<'pincodes' | 'fee' | 'grams' | 'stepFee' | 'freeAbove' | 'days', string> {
  where: 'india' | 'abroad';
  pricing: 'flat' | 'weight' | 'quote';
}

export function zoneValuesOf(zone?: Zone): ZoneValues {
  const { name = '', countries = [], states = [], pincodes = [], note = '', byWeight } = zone ?? {};
  return {
    ...{ name, countries, states, note, pincodes: pincodes.join(', ') },
    where: countries.some((code) => code !== 'IN') ? 'abroad' : 'india',
    pricing: zone?.byQuote ? 'quote' : byWeight ? 'weight' : 'flat',
    fee: toTyped(zone?.fee),
    grams: toTyped(byWeight?.grams ?? 500),
    stepFee: toTyped(byWeight?.fee),
    freeAbove: toTyped(zone?.freeAbove),
    days: toTyped(zone?.days),
  };
}

export function checkZone({ name, where, countries, pricing, ...typed }: ZoneValues): Faults {
  return {
    name: checkFilled(name, msg('name')),
    countries:
      where === 'abroad' && countries.length === 0 ? t('Please choose a country.') : undefined,
    days: checkOptionalNumber(typed.days),
    ...(pricing !== 'quote' && {
      fee: checkNumber(typed.fee, msg('fee')),
      freeAbove: checkOptionalNumber(typed.freeAbove),
    }),
    ...(pricing === 'weight' && {
      grams: checkNumber(typed.grams, msg('grams')),
      stepFee: checkNumber(typed.stepFee, msg('fee')),
    }),
  };
}

/** A zone in India that names no state or PIN code is the whole of it. */
function placesOf({
  where,
  countries,
  states,
  pincodes: typed,
}: ZoneValues): Pick<Zone, 'countries' | 'states' | 'pincodes'> {
  if (where === 'abroad') return { countries, states: [], pincodes: [] };
  const pincodes = splitList(typed.replace(/\s*[-–]\s*/g, '-'), /[\s,]/);
  return { countries: states.length + pincodes.length === 0 ? ['IN'] : [], states, pincodes };
}

export function toZone(values: ZoneValues): Zone {
  const { name, note, pricing, fee, grams, stepFee, freeAbove, days } = values;
  const byQuote = pricing === 'quote';
  return {
    ...{ name, note, byQuote, ...placesOf(values) },
    fee: byQuote ? 0 : parseNumber(fee),
    byWeight:
      pricing === 'weight' ? { grams: parseNumber(grams), fee: parseNumber(stepFee) } : null,
    freeAbove: byQuote ? null : parseOptionalNumber(freeAbove),
    days: parseOptionalNumber(days),
  };
}

export function wordCountry(code: string): string {
  return code === ANY_COUNTRY ? t('Every other country') : countryName(code);
}

export function wordPrice({
  byQuote,
  fee,
  byWeight,
  freeAbove,
  days,
}: Pick<Zone, 'fee' | 'freeAbove'> & Partial<Zone>): string {
  const price = byWeight
    ? t('{fee} for {grams} g, then {stepFee} a step', {
        fee: formatRupees(fee),
        grams: byWeight.grams,
        stepFee: formatRupees(byWeight.fee),
      })
    : formatRupees(fee);
  return dotted(
    byQuote ? t('You quote a price') : price,
    freeAbove !== null && t('free above {amount}', { amount: formatRupees(freeAbove) }),
    typeof days === 'number' && t('{count, plural, one {# day} other {# days}}', { count: days }),
  );
}
