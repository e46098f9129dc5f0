import { Drawer } from '@mantine/core';
import { useDisclosure, useHotkeys, useLocalStorage } from '@mantine/hooks';
import { say, t } from '@pallu/messages';
import { may } from '@pallu/rules';
import { IconButton } from '@pallu/ui';
import { LinkTabs, PageFrame } from '@pallu/ui/office';
import {
  IconBuildingStore,
  IconLayoutSidebarLeftCollapse,
  IconLayoutSidebarLeftExpand,
  IconMenu2,
  IconSearch,
} from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { config } from '../../../data/client';
import { useLiveOrders } from '../../../data/live';
import { paths } from '../../../data/paths';
import { sessionQuery } from '../../../data/session';
import { shopQuery } from '../../../data/settings';
import { AgeNotice } from './AgeNotice';
import { linksFor } from './links';
import { Menu } from './Menu';
import { PlaceLink } from './PlaceLink';
import { type FindablePage, SearchSheet } from './SearchSheet';
import classes from './Shell.module.css';

interface ShellProps {
  /** What the search finds, besides the menu's own pages. */
  pages: FindablePage[];
  children: ReactNode;
}

/** A sidebar on a desk; on a phone, a bar under the thumb and the same links in a drawer. */
export function Shell({ pages, children }: ShellProps): ReactElement {
  const { data: shop } = useQuery(shopQuery);
  const [collapsed, setCollapsed] = useLocalStorage({
    key: 'sidebar-collapsed',
    defaultValue: false,
    getInitialValueInEffect: false,
  });
  const [drawerOpen, drawer] = useDisclosure();
  const { pathname, key } = useLocation();
  // Following any link closes it.
  const [searchingAt, setSearchingAt] = useState<string>();
  if (searchingAt && searchingAt !== key) setSearchingAt(undefined);
  const main = useRef<HTMLElement>(null);
  const role = useQuery(sessionQuery).data?.role;
  const { menu, bar } = linksFor(role);
  const search = may(role, 'customers') ? () => setSearchingAt(key) : undefined;
  useHotkeys(search ? [['/', search]] : []);
  useLiveOrders();

  // A screen reader and the Tab key start each page at its top, not back in the sidebar.
  useEffect(() => main.current?.focus({ preventScroll: true }), [pathname]);

  const place = menu.flat().find(({ tabs }) => tabs?.some(({ to }) => to === pathname));
  const tabs = place?.tabs?.map(({ to, label }) => ({ to, label: say(label) })) ?? [];
  const frame = {
    tabs: place && tabs.length > 1 && (
      <LinkTabs label={say(place.label)} tabs={tabs} current={pathname} />
    ),
    tools: (
      <>
        {search && (
          <IconButton label={t('Search')} className={classes.tool} onClick={search}>
            <IconSearch size={22} />
          </IconButton>
        )}
        <IconButton label={t('Menu')} className={classes.tool} onClick={drawer.open}>
          <IconMenu2 size={22} />
        </IconButton>
      </>
    ),
  };
  const viewShop = (
    <a href={config.shopUrl} target="_blank" rel="noreferrer" className={classes.link}>
      <IconBuildingStore size={22} />
      <span className={collapsed && !drawerOpen ? 'visually-hidden' : undefined}>
        {t('View the shop')}
      </span>
    </a>
  );

  return (
    <div className={classes.shell} data-collapsed={collapsed || undefined}>
      <aside className={`screen-only ${classes.sidebar}`}>
        <div className={classes.brand}>
          {!collapsed && (
            <Link to={paths.today} className={classes.wordmark}>
              {shop?.name ?? t('Back office')}
            </Link>
          )}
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
        {search && (
          <button type="button" className={`${classes.link} ${classes.search}`} onClick={search}>
            <IconSearch size={22} />
            <span className={collapsed ? 'visually-hidden' : undefined}>{t('Search')}</span>
          </button>
        )}
        <Menu groups={menu} collapsed={collapsed} />
        {viewShop}
      </aside>

      <main ref={main} tabIndex={-1} className={classes.main}>
        <PageFrame value={frame}>{children}</PageFrame>
        <AgeNotice />
      </main>

      <nav aria-label={t('Shortcuts')} className={`screen-only ${classes.bottomBar}`}>
        {bar.map((each) => (
          <PlaceLink key={each.to} place={each} />
        ))}
        <button type="button" className={classes.link} onClick={drawer.open}>
          <IconMenu2 size={22} />
          <span>{t('More')}</span>
        </button>
      </nav>

      {searchingAt && (
        <SearchSheet
          pages={[
            ...menu
              .flat()
              .flatMap((each) => each.tabs ?? each)
              .map(({ to, label }) => ({ to, title: label })),
            ...pages,
          ]}
          onClose={() => setSearchingAt(undefined)}
        />
      )}
      <Drawer
        opened={drawerOpen}
        onClose={drawer.close}
        title={shop?.name ?? t('Back office')}
        size={288}
        position="right"
        classNames={{
          content: classes.drawer,
          header: classes.drawer,
          title: classes.wordmark,
          close: classes.close,
          body: classes.drawerBody,
        }}
      >
        <Menu groups={menu} onChoose={drawer.close} />
        {viewShop}
      </Drawer>
    </div>
  );
}
