import { useLocation } from 'react-router-dom';

interface FromList {
  from: string;
}

/** State for a link out of a list, so that the next page can return to the same filters. */
export function useFromHere(): FromList {
  const { pathname, search } = useLocation();
  return { from: pathname + search };
}

export function useWayBack(fallback: string): string {
  return (useLocation().state as Partial<FromList> | null)?.from ?? fallback;
}

/** The state that a page was opened with, if that was from this list. */
export function useOpenedFrom(list: string): FromList | undefined {
  const from = useWayBack('');
  return from.split('?')[0] === list ? { from } : undefined;
}
