import type { User } from '@pallu/sdk';
import { LoadingState, toast } from '@pallu/ui';
import { type ReactElement, useEffect } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { paths } from '../data/paths';
import { useSession, useSessionChecked } from '../data/session';

interface SignedInProps {
  /** Told to a guest on being sent to sign in. */
  refusal?: string;
  children: (user: User) => ReactElement;
}

/** Waits to learn who is there. A guest is sent to sign in, and comes back here afterwards. */
export function SignedIn({ refusal, children }: SignedInProps): ReactElement {
  const { user } = useSession();
  const checked = useSessionChecked();
  const { pathname, search } = useLocation();
  const guest = checked && !user;

  useEffect(() => {
    if (guest && refusal) toast.error(refusal, { id: refusal });
  }, [guest, refusal]);

  if (user) return children(user);
  return guest ? (
    <Navigate to={paths.login} state={{ from: pathname + search }} replace />
  ) : (
    <LoadingState />
  );
}
