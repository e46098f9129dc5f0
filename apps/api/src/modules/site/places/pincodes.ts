import { STATES, statesForPincode } from '@pallu/rules';
import table from './pincodes.json';

const DISTRICTS = Object.entries(table.districts);
const NAMES = new Set(DISTRICTS.map(([place]) => place.replace(/\|.*/, '').toLowerCase()));

/** Only a suggestion: the data is some years old, and a PIN code can span districts. */
export function placeOf(pincode: string): { city: string; state: string } {
  const [place = ''] = DISTRICTS.find(([, pincodes]) => pincodes.includes(pincode)) ?? [];
  const [city = '', code] = place.split('|');
  const state = STATES.find((each) => each.code === code)?.name ?? statesForPincode(pincode)[0];
  return { city, state: state ?? '' };
}

export function isDistrict(name: string): boolean {
  return NAMES.has(name.toLowerCase());
}
