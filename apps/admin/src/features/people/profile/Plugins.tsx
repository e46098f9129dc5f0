import { Button, NativeSelect, Switch, TextInput } from '@mantine/core';
import { msg, say, t } from '@pallu/messages';
import { checkFilled } from '@pallu/rules';
import { Tag } from '@pallu/ui';
import { Card, Notice, Row, Rows } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { toast } from 'react-hot-toast/headless';
import { Loaded } from '../../../components/Loaded';
import { useDraft } from '../../../components/use-draft';
import { notify } from '../../../data/notify';
import { adminsQuery, updateRole } from '../../../data/session';
import { isVoiceEnabled, setVoiceEnabled } from '../../../data/voice';
import { ROLE_NAMES } from '../../../data/roles';

function RoleForm(): ReactElement {
  const draft = useDraft<{ email: string; role: 'admin' | 'packer' | 'user' }>({
    email: '',
    role: 'admin',
  });
  return (
    <form
      className="stack"
      {...draft.props({
        check: ({ email }) => ({ email: checkFilled(email, msg('email')) }),
        save: async (change) => toast.success(await updateRole(change)),
        onSaved: () => draft.reset({ email: '', role: 'admin' }),
      })}
    >
      <div className="columns">
        <TextInput
          label={t('User’s email')}
          type="email"
          autoComplete="off"
          {...draft.field('email')}
        />
        <NativeSelect
          label={t('Role')}
          data={(['admin', 'packer', 'user'] as const).map((value) => ({
            value,
            label: say(ROLE_NAMES[value]),
          }))}
          {...draft.field('role')}
        />
      </div>
      {draft.failure && (
        <Notice tone="bad">
          {t('Error updating role: {message}', { message: draft.failure })}
        </Notice>
      )}
      <div>
        <Button type="submit" loading={draft.saving}>
          {t('Update Role')}
        </Button>
      </div>
    </form>
  );
}

function VoiceControls(): ReactElement {
  const [enabled, setEnabled] = useState(isVoiceEnabled);
  return (
    <>
      <Switch
        size="md"
        label={t('Speak notifications aloud')}
        checked={enabled}
        onChange={({ target }) => {
          setVoiceEnabled(target.checked);
          setEnabled(target.checked);
        }}
      />
      <div>
        <Button variant="default" onClick={() => notify(t('This is a test notification'))}>
          {t('Test Notification')}
        </Button>
      </div>
    </>
  );
}

export function Plugins(): ReactElement {
  const admins = useQuery(adminsQuery);
  return (
    <>
      <h2>{t('Additional Plugins')}</h2>
      <Card
        title={t('Change a role')}
        description={t(
          'For someone who has an account in the shop. To invite a helper by link, open Team.',
        )}
      >
        <RoleForm />
      </Card>
      <Card title={t('Admins')}>
        <Loaded query={admins}>
          {(users) => (
            <Rows>
              {users.map(({ _id, name, email, phone, role }) => (
                <Row key={_id} title={name} aside={<Tag>{say(ROLE_NAMES[role])}</Tag>}>
                  {email || phone}
                </Row>
              ))}
            </Rows>
          )}
        </Loaded>
      </Card>
      <Card
        title={t('Voice')}
        description={t('New orders are announced on this device while the back office is open.')}
      >
        <VoiceControls />
      </Card>
    </>
  );
}
