import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { toast } from '@pallu/ui';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { deleteAccount } from '../../data/account';
import { paths } from '../../data/paths';
import { forgetUser, useSession } from '../../data/session';
import classes from './Account.module.css';
import { AddEmailDialog } from './AddEmailDialog';
import { ChangePasswordDialog } from './ChangePasswordDialog';
import { ConfirmDialog } from '../../components/ConfirmDialog';

export function Security(): ReactElement {
  const navigate = useNavigate();
  // An account that was made by a code has no email, and no password.
  const hasPassword = Boolean(useSession().user?.email);
  const [dialog, setDialog] = useState<'password' | 'email' | 'delete'>();
  const close = (): void => setDialog(undefined);

  // The user is forgotten only once this page has gone, or it would lead to the sign-in.
  const deleted = useRef(false);
  useEffect(
    () => () => {
      if (deleted.current) forgetUser();
    },
    [],
  );

  async function leaveForGood(): Promise<void> {
    await deleteAccount();
    deleted.current = true;
    await navigate(paths.home, { replace: true });
    toast.success(t('Account deleted'));
  }

  return (
    <section className="stack">
      <h2>{t('Security')}</h2>
      <div className={classes.buttons}>
        <Button variant="outline" onClick={() => setDialog(hasPassword ? 'password' : 'email')}>
          {hasPassword ? t('Change Password') : t('Add an Email')}
        </Button>
        <button type="button" className="text-action" onClick={() => setDialog('delete')}>
          {t('Delete Account')}
        </button>
      </div>
      {dialog === 'password' && <ChangePasswordDialog onClosed={close} />}
      {dialog === 'email' && <AddEmailDialog onClosed={close} />}
      {dialog === 'delete' && (
        <ConfirmDialog
          question={t('Delete your account?')}
          consequence={t(
            'Your details, addresses, cart and wishlist go for good. We keep your orders and invoices, as the law requires.',
          )}
          action={t('Delete My Account')}
          failure={t('Failed to delete account')}
          onConfirm={leaveForGood}
          onClosed={close}
        />
      )}
    </section>
  );
}
