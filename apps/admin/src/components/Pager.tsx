import { useWindowEvent } from '@mantine/hooks';
import { Pagination } from '@pallu/ui';
import type { ReactElement } from 'react';
import { Navigate, useSearchParams } from 'react-router-dom';

const STEPS: Record<string, number | undefined> = { ArrowLeft: -1, ArrowRight: 1 };
// eslint-disable-next-line pallu/words -- A selector.
const USES_ARROWS = 'input:not([type=checkbox]), textarea, select, [role=dialog], [role=menu]';

interface PagerProps {
  list: { page: number; setPage: (page: number) => void };
  total: number;
  pageSize: number;
}

/** Page numbers, which the left and right arrows also turn while no field or dialog has focus. */
export function Pager({ list: { page, setPage }, total, pageSize }: PagerProps): ReactElement {
  const [params] = useSearchParams();
  const pageCount = Math.max(1, Math.ceil(total / pageSize));

  useWindowEvent('keydown', (event) => {
    const next = page + (STEPS[event.key] ?? 0);
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (modified || document.activeElement?.closest(USES_ARROWS)) return;
    if (next !== page && next >= 1 && next <= pageCount) setPage(next);
  });

  // Deleting the last rows of the last page leaves the URL past the end.
  if (page > pageCount) {
    const last = new URLSearchParams({ ...Object.fromEntries(params), page: String(pageCount) });
    return <Navigate replace to={`?${last.toString()}`} />;
  }
  return <Pagination page={page} pageCount={pageCount} onChange={setPage} />;
}
