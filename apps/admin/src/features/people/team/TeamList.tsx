import { Button } from '@mantine/core';
import { say, t } from '@pallu/messages';
import { formatDateTime } from '@pallu/rules';
import { Tag } from '@pallu/ui';
import { Card, Row, Rows, useConfirm } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Loaded } from '../../../components/Loaded';
import { useAction } from '../../../components/use-action';
import { adminsQuery, updateRole } from '../../../data/session';
import { invitationsQuery, withdrawInvitation } from '../../../data/team';
import { ROLE_NAMES } from '../../../data/roles';
import { dotted } from '../../../data/words';

export function TeamList(): ReactElement {
  const staff = useQuery(adminsQuery);
  const invitations = useQuery(invitationsQuery).data ?? [];
  const confirm = useConfirm();
  const remove = useAction((userId: string) => updateRole({ userId, role: 'user' }), {
    done: t('Removed'),
  });
  const withdraw = useAction(withdrawInvitation, { done: t('Invitation cancelled') });

  function askToRemove(name: string, userId: string): void {
    const question = {
      title: t('Remove {name}?', { name }),
      message: t('They lose the back office at once, on every device.'),
      action: t('Remove'),
    };
    confirm(question, () => remove.run(userId));
  }

  return (
    <Loaded query={staff}>
      {(users) => (
        <Card>
          <Rows>
            {users.map(({ _id, name, email, phone, role }) => {
              const button = role !== 'superadmin' && (
                <Button
                  variant="default"
                  size="compact-md"
                  aria-label={t('Remove {name}', { name })}
                  onClick={() => askToRemove(name, _id)}
                >
                  {t('Remove')}
                </Button>
              );
              return (
                <Row
                  key={_id}
                  title={name}
                  aside={<Tag>{say(ROLE_NAMES[role])}</Tag>}
                  actions={button}
                >
                  {email || phone}
                </Row>
              );
            })}
            {invitations.map(({ _id, name, role, expiresAt }) => (
              <Row
                key={_id}
                title={name}
                aside={<Tag tone="info">{t('Invited')}</Tag>}
                actions={
                  <Button
                    variant="default"
                    size="compact-md"
                    aria-label={t('Cancel the link for {name}', { name })}
                    onClick={() => withdraw.run(_id)}
                  >
                    {t('Cancel the link')}
                  </Button>
                }
              >
                {dotted(
                  ROLE_NAMES[role],
                  t('The link works until {time}.', { time: formatDateTime(expiresAt) }),
                )}
              </Row>
            ))}
          </Rows>
        </Card>
      )}
    </Loaded>
  );
}
