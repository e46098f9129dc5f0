import { t } from '@pallu/messages';
import { LoadingState, useHydrated } from '@pallu/ui';
import { lazy, type ReactElement, Suspense } from 'react';
import { Outlet, useLocation } from 'react-router-dom';
import { Later } from '../components/Later';
import { useDrawers } from '../data/drawers';
import { Announcements } from '../features/layout/Announcements';
import { BottomBar } from '../features/layout/BottomBar';
import { Footer } from '../features/layout/Footer';
import { Header } from '../features/layout/Header';
import { LanguageBar } from '../features/layout/LanguageBar';
import { PlainHeader } from '../features/layout/PlainHeader';

const DRAWERS = {
  menu: lazy(() => import('../features/layout/MenuDrawer')),
  search: lazy(() => import('../features/search/SearchDrawer')),
  'sign-in': lazy(() => import('../features/auth/SignInDrawer')),
};

function Main(): ReactElement {
  return (
    <main id="main" tabIndex={-1}>
      <Outlet />
    </main>
  );
}

/** Around the screens that show what is one shopper's own, which the server never renders. */
export function InBrowser(): ReactElement {
  return useHydrated() ? (
    <Outlet />
  ) : (
    <>
      <LoadingState />
      <noscript>{t('Please turn on JavaScript to use this page.')}</noscript>
    </>
  );
}

export function ShopLayout(): ReactElement {
  const { current, close } = useDrawers();
  const { key, pathname } = useLocation();
  const Drawer = current && DRAWERS[current];
  // A product's page and a live's have bars of their own, and checkout has none.
  const hasOwnBar = /^\/(product|live|checkout)(\/|$)/.test(pathname);
  return (
    <>
      <button
        type="button"
        className="skip"
        onClick={() => document.getElementById('main')?.focus()}
      >
        {t('Skip to content')}
      </button>
      <Announcements />
      <LanguageBar />
      <Header />
      <Main />
      <Later>
        <Footer />
      </Later>
      {!hasOwnBar && <BottomBar />}
      <Suspense>{Drawer && <Drawer key={key} onClosed={close} />}</Suspense>
    </>
  );
}

export function PlainLayout(): ReactElement {
  return (
    <div className="plain-layout">
      <LanguageBar />
      <PlainHeader />
      <Main />
    </div>
  );
}
