import { STATES, statesForPincode } from '@pallu/rules';
import table from './pincodes.json';

export {
  addressShape,
  checkAddress,
  destinationSchema,
  readPhone,
  type Destination,
} from './addresses';
export { addressFormatOf, addressFormatSchema, countrySchema } from './countries';
export { addressSchema, personNameSchema, shownAddressSchema, type Address } from './schemas';

const DISTRICTS = Object.entries(table.districts);

/** Only a suggestion: the data is some years old, and a PIN code can span districts. */
export function placeOf(pincode: string): { city: string; state: string } {
  const [place = ''] = DISTRICTS.find(([, pincodes]) => pincodes.includes(pincode)) ?? [];
  const [city = '', code] = place.split('|');
  const state = STATES.find((each) => each.code === code)?.name ?? statesForPincode(pincode)[0];
  return { city, state: state ?? '' };
}
