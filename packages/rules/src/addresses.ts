import { countryName } from './countries';

interface PostalAddress {
  line1: string;
  line2?: string;
  city: string;
  state: string;
  pincode: string;
  country?: string;
}

/** Without a country, an address is in India. */
export function isAbroad(address: { country?: string } | null | undefined): boolean {
  return Boolean(address?.country) && address?.country !== 'IN';
}

/** As it is written on a parcel. Abroad, any of the city, state and postcode may be empty. */
export function addressLines(address: PostalAddress): string[] {
  const { line1, line2 = '', city, state, pincode, country = '' } = address;
  const town = [[city, state].filter(Boolean).join(', '), pincode].join(' ').trim();
  return [line1, line2, town, isAbroad(address) ? countryName(country) : ''].filter(Boolean);
}
