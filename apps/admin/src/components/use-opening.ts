import { useLocation, useNavigate, useSearchParams } from 'react-router-dom';

interface Opening {
  /** The parameters of the list that is open over the report, if one is. */
  params: URLSearchParams;
  /** The props of a link that opens one. */
  linkTo: (list: Record<string, string>) => { to: string; state: object; preventScrollReset: true };
  close: () => void;
  /** Changes what the open list shows, from its first page. */
  narrow: (changes: Record<string, string>) => void;
  paging: { page: number; setPage: (page: number) => void };
}

const KEPT = ['period', 'from', 'to', 'group', 'refusals'];

/** A list behind a figure lives in the URL, so Back from an order returns to it. */
export function useOpening(): Opening {
  const [params, setParams] = useSearchParams();
  const state: unknown = useLocation().state;
  const navigate = useNavigate();
  const report = Object.fromEntries([...params].filter(([name]) => KEPT.includes(name)));
  const replace = (next: Record<string, string>): void =>
    setParams(next, { replace: true, preventScrollReset: true, state });
  return {
    params,
    linkTo: (list) => ({
      to: `?${new URLSearchParams({ ...report, ...list }).toString()}`,
      state: { overReport: true },
      preventScrollReset: true,
    }),
    close: () => (state ? void navigate(-1) : replace(report)),
    narrow: (changes) => replace({ ...Object.fromEntries(params), ...changes, page: '1' }),
    paging: {
      page: Math.max(1, Math.floor(Number(params.get('page'))) || 1),
      setPage: (page) => replace({ ...Object.fromEntries(params), page: String(page) }),
    },
  };
}
