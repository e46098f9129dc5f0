import { Drawer } from '@mantine/core';
import { useDisclosure, useLocalStorage, useNetwork } from '@mantine/hooks';
import { t } from '@pallu/messages';
import { IconButton } from '@pallu/ui';
import {
  IconBuildingStore,
  IconLayoutSidebarLeftCollapse,
  IconLayoutSidebarLeftExpand,
  IconMenu2,
} from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { Link, useLocation, useNavigation } from 'react-router-dom';
import { config } from '../../../data/client';
import { useLiveOrders } from '../../../data/live';
import { paths } from '../../../data/paths';
import { shopQuery } from '../../../data/settings';
import { DestinationLink } from './DestinationLink';
import { useBottomBar } from './use-destinations';
import { Menu } from './Menu';
import classes from './Shell.module.css';

/** A sidebar on a desk; on a phone, a bar under the thumb and the same links in a drawer. */
export function Shell({ children }: { children: ReactNode }): ReactElement {
  const { data: shop } = useQuery(shopQuery);
  const [collapsed, setCollapsed] = useLocalStorage({
    key: 'sidebar-collapsed',
    defaultValue: false,
    getInitialValueInEffect: false,
  });
  const [drawerOpen, drawer] = useDisclosure();
  const { online } = useNetwork();
  const navigating = useNavigation().state !== 'idle';
  const { pathname } = useLocation();
  const main = useRef<HTMLElement>(null);
  const bottomBar = useBottomBar();
  useLiveOrders();

  // A screen reader and the Tab key start each page at its top, not back in the sidebar.
  useEffect(() => main.current?.focus({ preventScroll: true }), [pathname]);

  const wordmark = (
    <Link to={paths.today} className={classes.wordmark}>
      {shop?.name ?? t('Back office')}
    </Link>
  );
  const viewShop = (
    <IconButton
      label={t('View the shop')}
      renderRoot={({ children: icon, ...link }) => (
        <a href={config.shopUrl} target="_blank" rel="noreferrer" {...link}>
          {icon}
        </a>
      )}
    >
      <IconBuildingStore size={20} />
    </IconButton>
  );

  return (
    <div
      className={classes.shell}
      data-collapsed={collapsed || undefined}
      data-navigating={navigating || undefined}
    >
      <aside className={`screen-only ${classes.sidebar}`}>
        <div className={classes.brand}>
          {!collapsed && wordmark}
          {!collapsed && viewShop}
          <IconButton
            label={collapsed ? t('Expand sidebar') : t('Collapse sidebar')}
            onClick={() => setCollapsed(!collapsed)}
          >
            {collapsed ? (
              <IconLayoutSidebarLeftExpand size={20} />
            ) : (
              <IconLayoutSidebarLeftCollapse size={20} />
            )}
          </IconButton>
        </div>
        <Menu collapsed={collapsed} />
      </aside>

      <header className={`screen-only ${classes.topBar}`}>
        <IconButton label={t('Menu')} onClick={drawer.open}>
          <IconMenu2 size={22} />
        </IconButton>
        {wordmark}
        {viewShop}
      </header>

      <main ref={main} tabIndex={-1} className={classes.main}>
        {!online && (
          <p role="status" className={classes.offline}>
            {t('You are offline. Nothing can be saved until you are back.')}
          </p>
        )}
        {children}
      </main>

      <nav aria-label={t('Shortcuts')} className={`screen-only ${classes.bottomBar}`}>
        {bottomBar.map((link) => (
          <DestinationLink key={link.to} destination={link} />
        ))}
        <button type="button" className={classes.link} onClick={drawer.open}>
          <IconMenu2 size={20} />
          {t('More')}
        </button>
      </nav>

      <Drawer
        opened={drawerOpen}
        onClose={drawer.close}
        title={shop?.name ?? t('Back office')}
        size={288}
        classNames={{
          content: classes.drawer,
          header: classes.drawer,
          title: classes.wordmark,
          close: classes.close,
          body: classes.drawerBody,
        }}
      >
        <Menu onChoose={drawer.close} />
      </Drawer>
    </div>
  );
}
