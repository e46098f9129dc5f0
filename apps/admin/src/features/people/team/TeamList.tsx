import { Button } from '@mantine/core';
import { formatDateTime } from '@pallu/rules';
import { Tag } from '@pallu/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Card } from '../../../components/Card';
import { useConfirm } from '../../../components/confirm';
import { Loaded } from '../../../components/Loaded';
import { Row, Rows } from '../../../components/Rows';
import { useAction } from '../../../components/use-action';
import { adminsQuery, updateRole } from '../../../data/session';
import { invitationsQuery, withdrawInvitation } from '../../../data/team';
import { STAFF_ROLES } from './roles';

export function TeamList(): ReactElement {
  const staff = useQuery(adminsQuery);
  const invitations = useQuery(invitationsQuery).data ?? [];
  const confirm = useConfirm();
  const remove = useAction((userId: string) => updateRole({ userId, role: 'user' }), {
    done: 'Removed',
  });
  const withdraw = useAction(withdrawInvitation, { done: 'Invitation withdrawn' });

  function askToRemove(name: string, userId: string): void {
    const question = {
      title: `Remove ${name}?`,
      message: 'They lose the back office at once, on every device.',
      action: 'Remove',
    };
    confirm(question, () => remove.run(userId));
  }

  return (
    <Loaded query={staff}>
      {(users) => (
        <Card>
          <Rows>
            {users.map(({ _id, name, email, phone, role }) => {
              const helper = role === 'packer' || role === 'admin' ? STAFF_ROLES[role] : undefined;
              const button = helper && (
                <Button
                  variant="default"
                  size="compact-md"
                  aria-label={`Remove ${name}`}
                  onClick={() => askToRemove(name, _id)}
                >
                  Remove
                </Button>
              );
              return (
                <Row
                  key={_id}
                  title={name}
                  aside={<Tag>{helper?.label ?? 'Owner'}</Tag>}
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
                aside={<Tag tone="info">Invited</Tag>}
                actions={
                  <Button
                    variant="default"
                    size="compact-md"
                    aria-label={`Withdraw the link for ${name}`}
                    onClick={() => withdraw.run(_id)}
                  >
                    Withdraw the link
                  </Button>
                }
              >
                {STAFF_ROLES[role].label}. The link works until {formatDateTime(expiresAt)}.
              </Row>
            ))}
          </Rows>
        </Card>
      )}
    </Loaded>
  );
}
