import { t } from '@pallu/messages';
import type { User } from '@pallu/sdk';
import { IconArrowLeft } from '@pallu/ui';
import type { ReactElement } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { paths } from '../data/paths';
import { AddressBook } from '../features/account/AddressBook';
import { ProfileCard } from '../features/account/ProfileCard';
import { ProfileForm } from '../features/account/ProfileForm';
import { QuickActions } from '../features/account/QuickActions';
import { Security } from '../features/account/Security';
import { OrderList, RecentOrders } from '../features/orders/OrderList';
import { Page } from './Page';
import { SignedIn } from './SignedIn';

function AccountView({ user }: { user: User }): ReactElement {
  const view = useSearchParams()[0].get('view');
  if (view !== 'orders' && view !== 'settings') {
    return (
      <>
        <QuickActions />
        <RecentOrders />
      </>
    );
  }
  return (
    <section className="stack">
      <Link to={paths.account} className="text-action small">
        <IconArrowLeft size={18} /> {t('Back')}
      </Link>
      <h2>{view === 'orders' ? t('My Orders') : t('Settings')}</h2>
      {view === 'orders' ? <OrderList /> : <ProfileForm user={user} />}
    </section>
  );
}

export function AccountPage(): ReactElement {
  return (
    <SignedIn>
      {(user) => (
        <Page title={t('My Account')} width="narrow">
          <div className="stack loose">
            <ProfileCard user={user} />
            <AccountView user={user} />
            <Security />
          </div>
        </Page>
      )}
    </SignedIn>
  );
}

export function OrdersPage(): ReactElement {
  return (
    <SignedIn>
      {() => (
        <Page title={t('My Orders')} width="narrow">
          <OrderList />
        </Page>
      )}
    </SignedIn>
  );
}

export function AddressesPage(): ReactElement {
  return (
    <SignedIn>
      {() => (
        <Page title={t('My Addresses')} width="narrow">
          <AddressBook />
        </Page>
      )}
    </SignedIn>
  );
}
