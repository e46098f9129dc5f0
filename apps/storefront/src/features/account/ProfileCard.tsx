import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { isStaff } from '@pallu/rules';
import type { User } from '@pallu/sdk';
import { Picture, toast } from '@pallu/ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { sendVerification } from '../../data/account';
import { origins } from '../../data/client';
import { signOut } from '../../data/session';
import { useShop } from '../../data/shop';
import classes from './Account.module.css';
import { ProvePhone } from './ProvePhone';

function reportFailure(error: Error): void {
  toast.error(error.message);
}

function VerifyNotice(): ReactElement {
  const { mutate, isPending } = useMutation({
    mutationFn: sendVerification,
    onSuccess: (message) => toast.success(message),
    onError: reportFailure,
  });
  return (
    <div className="notice small">
      <p>
        {t('Confirm your email, and the orders that you placed as a guest will appear here too.')}
      </p>
      <button type="button" className="text-action" disabled={isPending} onClick={() => mutate()}>
        {t('Send the link again')}
      </button>
    </div>
  );
}

export function ProfileCard({ user }: { user: User }): ReactElement {
  const { sendsMail, sendsCodes } = useShop();
  const leaving = useMutation({ mutationFn: signOut, onError: reportFailure });
  const [initial] = user.name.toUpperCase();
  return (
    <section className="stack" aria-label={t('Profile')}>
      <div className={classes.profile}>
        <span className={classes.avatar} aria-hidden>
          {user.avatar ? <Picture src={user.avatar} alt="" sizes="64px" ratio="1" /> : initial}
        </span>
        <div className={classes.who}>
          <h2>{user.name}</h2>
          <p className="muted">{user.email || user.phone}</p>
        </div>
        <button
          type="button"
          className="text-action"
          disabled={leaving.isPending}
          onClick={() => leaving.mutate()}
        >
          {t('Sign Out')}
        </button>
      </div>
      {isStaff(user.role) && (
        <Button component="a" href={`${origins().adminUrl}/admin/profile`} variant="outline">
          {t('Go to Admin Panel')}
        </Button>
      )}
      {sendsMail && user.email && !user.emailVerified && <VerifyNotice />}
      {sendsCodes && !user.phoneVerified && !isStaff(user.role) && <ProvePhone user={user} />}
    </section>
  );
}
