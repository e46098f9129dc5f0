import { t } from '@pallu/messages';
import { MINUTE } from '@pallu/rules';
import { ErrorState } from '@pallu/ui';
import { type ReactElement, useEffect } from 'react';
import { useRouteError } from 'react-router-dom';

/** As Chrome, Firefox, Safari and Vite each word it. */
const CODE_MISSING = /dynamically imported module|module script failed|Unable to preload/i;
const RELOADED_AT = 'reloaded-at';

/** An update renames the files that an open tab has yet to fetch. Loading afresh gets the new ones. */
async function loadNewVersion(): Promise<void> {
  if (Date.now() - Number(sessionStorage.getItem(RELOADED_AT)) < MINUTE) return;
  // Offline, a reload would only swap this page for the browser's own.
  if (!(await fetch('/', { cache: 'no-store' })).ok) return;
  sessionStorage.setItem(RELOADED_AT, String(Date.now()));
  location.reload();
}

/** Most often a page's code could not be fetched, after an update or on a lost connection. */
export function CrashPage(): ReactElement {
  const error = useRouteError();
  useEffect(() => {
    if (CODE_MISSING.test(String(error))) loadNewVersion().catch(console.warn);
  }, [error]);

  return (
    <main>
      <ErrorState
        message={t('This page could not be opened. Check your connection and try again.')}
        onRetry={() => location.reload()}
      />
    </main>
  );
}
