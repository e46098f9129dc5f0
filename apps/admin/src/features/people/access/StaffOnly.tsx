import { t } from '@pallu/messages';
import { isStaff } from '@pallu/rules';
import { LoadingState } from '@pallu/ui';
import { Sheet } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { Navigate } from 'react-router-dom';
import { Loaded } from '../../../components/Loaded';
import { useFromHere } from '../../../components/way-back';
import { config } from '../../../data/client';
import { paths } from '../../../data/paths';
import { sessionQuery } from '../../../data/session';
import { SignInForm } from './SignInForm';
import { useLanguageOf } from '../../../data/language';

function LeaveForShop(): ReactElement {
  useEffect(() => location.replace(config.shopUrl), []);
  return <LoadingState />;
}

/** Guests go to sign in and shoppers to the shop. A sign-in that ends midway is renewed over the page, so no edit is lost. */
export function StaffOnly({ children }: { children: ReactNode }): ReactElement {
  const session = useQuery(sessionQuery);
  useLanguageOf(isStaff(session.data?.role) ? session.data : undefined);
  const here = useFromHere();
  const [admitted, setAdmitted] = useState(false);
  // What this device has kept is shown meanwhile, but only the server's word lets anyone stay.
  const isChecked = session.dataUpdatedAt >= performance.timeOrigin;
  if (!admitted && isChecked && isStaff(session.data?.role)) setAdmitted(true);

  return (
    <Loaded query={session}>
      {(user) => {
        if (user && !isStaff(user.role)) return <LeaveForShop />;
        if (!user && !admitted) return <Navigate replace to={paths.login} state={here} />;
        return (
          <>
            {children}
            {!user && (
              <Sheet title={t('Please sign in again')}>
                <SignInForm />
              </Sheet>
            )}
          </>
        );
      }}
    </Loaded>
  );
}
