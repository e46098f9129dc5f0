import { useLocation, useSearchParams } from 'react-router-dom';
import { type Filters, parseFilters, withFilters } from '../../data/listing-filters';

/** The filters in the URL. Back undoes a turn of the page, but skips over each filter. */
export function useFilters(): [Filters, (changes: Filters) => void] {
  const [params, setParams] = useSearchParams();
  const state: unknown = useLocation().state;
  return [
    parseFilters(params),
    // From the live URL: two changes may come before the router draws again.
    (changes) =>
      setParams(withFilters(new URLSearchParams(location.search), changes), {
        replace: changes.page === undefined,
        state,
      }),
  ];
}
