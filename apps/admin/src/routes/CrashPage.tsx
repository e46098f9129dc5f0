import { ErrorState } from '@pallu/ui';
import type { ReactElement } from 'react';

/** Most often a page's code could not be fetched, after an update or on a lost connection. */
export function CrashPage(): ReactElement {
  return (
    <main>
      <ErrorState
        message="This page could not be opened. Check your connection and try again."
        onRetry={() => location.reload()}
      />
    </main>
  );
}
