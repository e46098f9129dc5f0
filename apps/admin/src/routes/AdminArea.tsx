import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Navigate, Outlet, ScrollRestoration, useLocation } from 'react-router-dom';
import { LeaveGuard } from '../components/unsaved-work';
import { paths } from '../data/paths';
import { sessionQuery } from '../data/session';
import { useStallSending } from '../data/stall';
import { useAlerts } from '../data/alerts';
import { useNewVersion } from '../data/worker';
import { StaffOnly } from '../features/people/access/StaffOnly';
import { useSettingsEntries } from '../features/site/settings/entries';
import { PACKERS_LINKS } from '../features/site/shell/links';
import { Shell } from '../features/site/shell/Shell';

export function AdminArea(): ReactElement {
  useAlerts();
  useNewVersion();
  useStallSending();
  const settings = useSettingsEntries();
  const { pathname } = useLocation();
  const isPacker = useQuery(sessionQuery).data?.role === 'packer';
  const isOutOfReach = isPacker && !PACKERS_LINKS.some(({ to }) => to === pathname);
  return (
    <StaffOnly>
      <Shell pages={settings}>
        {isOutOfReach ? <Navigate replace to={paths.today} /> : <Outlet />}
      </Shell>
      <LeaveGuard />
      <ScrollRestoration />
    </StaffOnly>
  );
}
