import { msg } from '@pallu/messages';
import { oneOf } from '../../../components/use-list-params';
import type { CustomerFilter } from '../../../data/customers';

export const NO_FILTERS = { q: '', bought: '', view: 'all' };
export type Filters = typeof NO_FILTERS;

export const VIEWS = {
  all: msg('All'),
  top: msg('Top spenders'),
  quiet: msg('Nothing for 90 days'),
  refused: msg('Refused a parcel'),
  restricted: msg('Prepaid only or blocked'),
};

const MEANINGS: Record<keyof typeof VIEWS, CustomerFilter> = {
  all: {},
  top: { sort: 'spent' },
  quiet: { quietDays: 90, sort: 'spent' },
  refused: { refused: true },
  restricted: { restricted: true },
};

export function toCustomerFilter({ q, bought, view }: Filters): CustomerFilter {
  return { q: q || undefined, bought: bought || undefined, ...MEANINGS[oneOf(VIEWS, view)] };
}
