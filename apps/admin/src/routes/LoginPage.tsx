import { t } from '@pallu/messages';
import { isStaff } from '@pallu/rules';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Navigate, useNavigate } from 'react-router-dom';
import { useWayBack } from '../components/way-back';
import { paths } from '../data/paths';
import { sessionQuery } from '../data/session';
import { Doorway } from '../features/people/access/Doorway';
import { SignInForm } from '../features/people/access/SignInForm';

export function LoginPage(): ReactElement {
  const { data: user } = useQuery(sessionQuery);
  const wanted = useWayBack(paths.today);
  const navigate = useNavigate();

  if (isStaff(user?.role)) return <Navigate replace to={wanted} />;
  return (
    <Doorway title={t('Sign in')}>
      <SignInForm onSignedIn={() => void navigate(wanted, { replace: true })} />
    </Doorway>
  );
}
