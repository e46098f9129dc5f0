import { Avatar, Button } from '@mantine/core';
import { msg, say, t } from '@pallu/messages';
import { checkFilled } from '@pallu/rules';
import type { User } from '@pallu/sdk';
import { PasswordField, Tag } from '@pallu/ui';
import { Card, FormDialog, Row, Rows } from '@pallu/ui/office';
import { type ReactElement, useState } from 'react';
import { toast } from 'react-hot-toast/headless';
import { useAction } from '../../../components/use-action';
import { useDraft } from '../../../components/use-draft';
import { config } from '../../../data/client';
import { changePassword, signOut } from '../../../data/session';
import { ROLE_NAMES } from '../../../data/roles';

function PasswordDialog({ onClose }: { onClose: () => void }): ReactElement {
  const draft = useDraft({ currentPassword: '', newPassword: '' });
  return (
    <FormDialog
      title={t('Change password')}
      action={t('Update password')}
      draft={draft}
      check={({ currentPassword, newPassword }) => ({
        currentPassword: checkFilled(currentPassword, msg('current password')),
        newPassword: checkFilled(newPassword, msg('new password')),
      })}
      save={(passwords) =>
        changePassword(passwords).then(() => toast.success(t('Password updated')))
      }
      onClose={onClose}
    >
      <PasswordField
        label={t('Current password')}
        purpose="current"
        {...draft.field('currentPassword')}
      />
      <PasswordField label={t('New password')} purpose="new" {...draft.field('newPassword')} />
      <p className="muted small">{t('Your other devices will be signed out.')}</p>
    </FormDialog>
  );
}

export function ProfileCard({ user }: { user: User }): ReactElement {
  const [changingPassword, setChangingPassword] = useState(false);
  const leave = useAction(signOut);

  return (
    <Card>
      <Rows>
        <Row
          title={user.name}
          icon={<Avatar name={user.name} size={52} color="indigo" variant="filled" aria-hidden />}
          aside={<Tag tone="info">{say(ROLE_NAMES[user.role])}</Tag>}
        >
          {user.email || user.phone}
        </Row>
      </Rows>
      <div className="inline">
        <Button component="a" href={`${config.shopUrl}/account`}>
          {t('Go to User View')}
        </Button>
        <Button variant="default" onClick={() => setChangingPassword(true)}>
          {t('Change password')}
        </Button>
        <Button variant="default" loading={leave.busy} onClick={() => leave.run()}>
          {t('Sign out')}
        </Button>
      </div>
      {changingPassword && <PasswordDialog onClose={() => setChangingPassword(false)} />}
    </Card>
  );
}
