import type { ReactElement } from 'react';
import { Outlet, ScrollRestoration } from 'react-router-dom';
import { LeaveGuard } from '../components/unsaved-work';
import { StaffOnly } from '../features/people/access/StaffOnly';
import { Shell } from '../features/site/shell/Shell';

export function AdminArea(): ReactElement {
  return (
    <StaffOnly>
      <Shell>
        <Outlet />
      </Shell>
      <LeaveGuard />
      <ScrollRestoration />
    </StaffOnly>
  );
}
