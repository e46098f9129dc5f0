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
import { Doorway } from './Doorway';
import { NewRecoveryCodes } from './NewRecoveryCodes';
import { PasskeyGate } from './PasskeyGate';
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
  const isLetIn = isStaff(session.data?.role) && !session.data?.passkeyNeeded;
  if (!admitted && isChecked && isLetIn) setAdmitted(true);

  return (
    <Loaded query={session}>
      {(user) => {
        if (user && !isStaff(user.role)) return <LeaveForShop />;
        if (!user && !admitted) return <Navigate replace to={paths.login} state={here} />;
        const gate = user?.passkeyNeeded && <PasskeyGate user={user} />;
        if (gate && !admitted) return <Doorway title={t('Your passkey')}>{gate}</Doorway>;
        return (
          <>
            {children}
            {gate && <Sheet title={t('Your passkey')}>{gate}</Sheet>}
            {isLetIn && <NewRecoveryCodes />}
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
