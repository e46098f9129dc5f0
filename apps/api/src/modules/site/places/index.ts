import { DAY, dayOf, STATES, statesForPincode } from '@pallu/rules';
import type { Settings } from '../settings';
import table from './pincodes.json';

const DISTRICTS = Object.entries(table.districts);

/** Only a suggestion: the data is some years old, and a PIN code can span districts. */
export function placeOf(pincode: string): { city: string; state: string } {
  const [place = ''] = DISTRICTS.find(([, pincodes]) => pincodes.includes(pincode)) ?? [];
  const [city = '', code] = place.split('|');
  const state = STATES.find((each) => each.code === code)?.name ?? statesForPincode(pincode)[0];
  return { city, state: state ?? '' };
}

/** The day on which an order placed now should arrive in that state, if the seller has said. */
export function expectedDay(
  { delivery, legal }: Settings,
  state: string,
  now: number,
): string | null {
  const days = (state === legal.state ? delivery.daysInState : null) ?? delivery.daysElsewhere;
  return days === null || !state ? null : dayOf(now + days * DAY);
}
