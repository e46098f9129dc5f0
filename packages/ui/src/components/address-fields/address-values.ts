import {
  cleanPincode,
  internationalPhone,
  isAbroad,
  PHONE_PATTERN,
  PINCODE_PATTERN,
} from '@pallu/rules';

/** `country` is empty for India. */
export type AddressValues = Record<
  'line1' | 'line2' | 'pincode' | 'city' | 'state' | 'country',
  string
>;

export const BLANK_ADDRESS: AddressValues = {
  line1: '',
  line2: '',
  pincode: '',
  city: '',
  state: '',
  country: '',
};

/** The address alone, out of a larger form or record. */
export function addressValuesOf(source: Partial<AddressValues> | null | undefined): AddressValues {
  const { line1, line2, pincode, city, state, country } = { ...BLANK_ADDRESS, ...source };
  return {
    line1,
    line2,
    pincode: isAbroad(source) ? pincode : cleanPincode(pincode),
    city,
    state,
    country,
  };
}

/** As a request has it. */
export function toAddress(
  values: AddressValues,
): Omit<AddressValues, 'country' | 'line2'> & Partial<AddressValues> {
  const { country, line2, ...rest } = addressValuesOf(values);
  return { ...rest, line2: line2 || undefined, country: country || undefined };
}

/** Beside an address abroad, an Indian number needs its code, or it is read as that country's. */
export function phoneBeside(
  address: { country?: string } | null | undefined,
  phone: string,
): string {
  return isAbroad(address) && PHONE_PATTERN.test(phone) ? internationalPhone(phone) : phone;
}

/** As much of what is typed so far as can decide shipping. */
export function destinationOf(
  values: AddressValues,
): Partial<Pick<AddressValues, 'country' | 'state' | 'pincode'>> {
  const { country, state, pincode } = addressValuesOf(values);
  if (country) return { country };
  return {
    state: state || undefined,
    pincode: PINCODE_PATTERN.test(pincode) ? pincode : undefined,
  };
}
