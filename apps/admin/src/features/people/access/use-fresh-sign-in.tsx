import { t } from '@pallu/messages';
import type { PalluError } from '@pallu/sdk/admin';
import { Sheet } from '@pallu/ui/office';
import { type ReactNode, useState } from 'react';
import { useAction } from '../../../components/use-action';
import { queryClient } from '../../../data/client';
import { hasCode } from '../../../data/errors';
import { sessionQuery } from '../../../data/session';
import { PasskeyProof } from './PasskeyProof';
import { SignInForm } from './SignInForm';

type Work = () => Promise<void>;

function signedInId(): string | undefined {
  return queryClient.getQueryData(sessionQuery.queryKey)?._id;
}

/** Runs a change that needs a fresh sign-in. If hers is old, `sheet` asks for another, and the change follows. */
export function useFreshSignIn(): { run: (work: Work) => void; busy: boolean; sheet: ReactNode } {
  const [waiting, setWaiting] = useState<{ work: Work; userId?: string; hasPasskey: boolean }>();
  const { run, busy } = useAction((work: Work) =>
    work().catch((error: unknown) => {
      if (!hasCode(error, 'sign_in_again')) throw error;
      const { detail } = error as PalluError;
      setWaiting({ work, userId: signedInId(), hasPasskey: detail.hasPasskey === true });
    }),
  );

  function goOn(): void {
    setWaiting(undefined);
    if (waiting && waiting.userId === signedInId()) run(waiting.work);
  }

  const sheet = waiting && (
    <Sheet title={t('Please sign in again')} onClose={() => setWaiting(undefined)}>
      {waiting.hasPasskey ? (
        <PasskeyProof onSignedIn={goOn} />
      ) : (
        <SignInForm passwordOnly onSignedIn={goOn} />
      )}
    </Sheet>
  );
  return { run, busy, sheet };
}
