import type { ReactElement } from 'react';
import { Navigate, useSearchParams } from 'react-router-dom';
import { paths } from '../data/paths';

/** `/admin` opens the form; with a page number it can only mean the list. */
export function AdminIndex(): ReactElement {
  const [params] = useSearchParams();
  return (
    <Navigate
      replace
      to={params.has('page') ? `${paths.products}?${params.toString()}` : paths.addProduct}
    />
  );
}
