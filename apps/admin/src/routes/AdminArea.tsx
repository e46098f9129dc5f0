import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Navigate, Outlet, ScrollRestoration, useLocation } from 'react-router-dom';
import { LeaveGuard } from '../components/unsaved-work';
import { paths } from '../data/paths';
import { sessionQuery } from '../data/session';
import { useAlerts } from '../data/alerts';
import { StaffOnly } from '../features/people/access/StaffOnly';
import { PACKERS_LINKS } from '../features/site/shell/links';
import { Shell } from '../features/site/shell/Shell';

export function AdminArea(): ReactElement {
  useAlerts();
  const { pathname } = useLocation();
  const isPacker = useQuery(sessionQuery).data?.role === 'packer';
  const isOutOfReach = isPacker && !PACKERS_LINKS.some(({ to }) => to === pathname);
  return (
    <StaffOnly>
      <Shell>{isOutOfReach ? <Navigate replace to={paths.today} /> : <Outlet />}</Shell>
      <LeaveGuard />
      <ScrollRestoration />
    </StaffOnly>
  );
}
