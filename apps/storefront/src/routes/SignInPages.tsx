import { t } from '@pallu/messages';
import { EmptyState, IconUser, LoadingState } from '@pallu/ui';
import { type ReactElement, useEffect } from 'react';
import { Link, Navigate, useLocation, useNavigate, useSearchParams } from 'react-router-dom';
import { pathBeforeSingleSignOn } from '../data/account';
import { paths } from '../data/paths';
import { type SignInState, useSession, useSessionChecked, wantedPath } from '../data/session';
import { useTitle } from '../data/shop';
import { RegisterForm } from '../features/auth/RegisterForm';
import { SignInPanel } from '../features/auth/SignInPanel';
import { Page } from './Page';

const READING_TIME = 3000;

export function LoginPage(): ReactElement {
  const { user } = useSession();
  const checked = useSessionChecked();
  const location = useLocation();
  const state = location.state as SignInState | null;
  if (user && checked) return <Navigate to={wantedPath(location)} replace />;
  return (
    <Page title={t('Sign In')} width="slim">
      <div className="stack">
        {state?.notice && (
          <p role="alert" className="notice">
            {state.notice}
          </p>
        )}
        <SignInPanel email={state?.email} />
        <p className="aside">
          {t('New here?')}{' '}
          <Link to={paths.register} state={{ from: state?.from }}>
            {t('Create an account')}
          </Link>
        </p>
      </div>
    </Page>
  );
}

export function RegisterPage(): ReactElement {
  const navigate = useNavigate();
  const from = wantedPath(useLocation());
  return (
    <Page
      title={t('Create Account')}
      subtitle={t('Follow your orders, and keep a wishlist.')}
      width="slim"
    >
      <div className="stack">
        <RegisterForm
          onRegistered={(email) => void navigate(paths.login, { state: { from, email } })}
        />
        <p className="aside">
          {t('Already with us?')}{' '}
          <Link to={paths.login} state={{ from }}>
            {t('Sign in')}
          </Link>
        </p>
      </div>
    </Page>
  );
}

function BackToLogin({ notice }: { notice: string }): ReactElement {
  const navigate = useNavigate();
  useEffect(() => {
    const state = { notice, from: pathBeforeSingleSignOn() };
    const timer = setTimeout(
      () => void navigate(paths.login, { state, replace: true }),
      READING_TIME,
    );
    return () => clearTimeout(timer);
  }, [navigate, notice]);
  return (
    <EmptyState
      title={notice}
      titleAs="h1"
      description={t('Taking you back to sign in...')}
      icon={<IconUser size={30} />}
    />
  );
}

export function SsoCallbackPage(): ReactElement {
  const { user } = useSession();
  const checked = useSessionChecked();
  const [params] = useSearchParams();
  const error = params.get('error');
  useTitle(t('Signing in'));
  if (error === 'no_account')
    return <BackToLogin notice={t('No account found. Please Sign Up First.')} />;
  if (error === 'unproven')
    return (
      <BackToLogin notice={t('Please sign in with your password, or set a new one by OTP.')} />
    );
  if (error ?? (checked && !user)) return <BackToLogin notice={t('Login failed')} />;
  return checked ? (
    <Navigate to={pathBeforeSingleSignOn()} replace />
  ) : (
    <LoadingState label={t('Signing you in...')} />
  );
}
