import { LoadingState } from '@pallu/ui';
import { type ReactElement, useEffect } from 'react';
import { origins } from '../data/client';
import { splitPath } from '../data/language';

/** On a static host, which cannot forward /admin itself. */
export function AdminRedirect(): ReactElement {
  useEffect(
    () =>
      location.replace(origins().adminUrl + splitPath(location.pathname).path + location.search),
    [],
  );
  return <LoadingState />;
}
