import { useQuery } from '@tanstack/react-query';
import { shopQuery } from './settings';

interface Trade {
  /** Those abroad that the shop sends to. */
  countries: string[];
  /** Whether shipping can change with an address. */
  hasZones: boolean;
  allowsCollection: boolean;
  hasGst: boolean;
}

/** The kinds of trade that the shop does. The fields of the others stay out of sight. */
export function useTrade(): Trade {
  const { shipping, tax } = useQuery(shopQuery).data ?? {};
  const { countries = [], variesInIndia = false, collectAt = '' } = shipping ?? {};
  return {
    countries,
    hasZones: variesInIndia || countries.length > 0 || collectAt !== '',
    allowsCollection: collectAt !== '',
    hasGst: tax?.mode === 'gst',
  };
}
