import { t } from '@pallu/messages';
import { ErrorState } from '@pallu/ui';
import type { ReactElement } from 'react';
import { forgetKept } from '../data/kept';

export function CrashPage(): ReactElement {
  // What this device has kept may be the cause, and would be again.
  function startAfresh(): void {
    forgetKept();
    location.reload();
  }

  return (
    <main>
      <ErrorState
        message={t('This page could not be opened. Check your connection and try again.')}
        onRetry={startAfresh}
      />
    </main>
  );
}
