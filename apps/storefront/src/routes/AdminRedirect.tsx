import { LoadingState } from '@pallu/ui';
import { type ReactElement, useEffect } from 'react';
import { origins } from '../data/client';

/** On a static host, which cannot forward /admin itself. */
export function AdminRedirect(): ReactElement {
  useEffect(() => location.replace(origins().adminUrl + location.pathname + location.search), []);
  return <LoadingState />;
}
