import { Button, Switch } from '@mantine/core';
import { t } from '@pallu/messages';
import type { User } from '@pallu/sdk';
import { Card, Row, Rows, useConfirm } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Loaded } from '../../../components/Loaded';
import { clearPasskeys, requirePasskeys, teamPasskeysQuery } from '../../../data/passkeys';
import { adminsQuery, useSignIn } from '../../../data/session';
import { useFreshSignIn } from './use-fresh-sign-in';

/** It is shown once anyone has a passkey. */
export function TeamPasskeys(): ReactElement | null {
  const query = useQuery(teamPasskeysQuery);
  const { userId } = useSignIn();
  const helpers = useQuery(adminsQuery).data?.filter(({ _id }) => _id !== userId) ?? [];
  const change = useFreshSignIn();
  const confirm = useConfirm();

  function askToClear({ _id, name }: User): void {
    const question = {
      title: t('Remove the passkeys of {name}?', { name }),
      message: t(
        'Do this if their phone is lost. They are signed out, and can sign in with their password.',
      ),
      action: t('Remove passkeys'),
    };
    confirm(question, () => change.run(() => clearPasskeys(_id)));
  }

  if (query.isPending || (query.data?.userIds.length === 0 && !query.data.required)) return null;
  return (
    <Card title={t('Passkeys')}>
      <Loaded query={query}>
        {({ required, userIds }) => (
          <>
            <Switch
              label={t('All staff must use a passkey')}
              description={t('Anyone who has none must add one before they can work.')}
              checked={required}
              onChange={() => change.run(() => requirePasskeys(!required))}
            />
            {helpers.length > 0 && (
              <Rows>
                {helpers.map((helper) => (
                  <Row
                    key={helper._id}
                    title={helper.name}
                    actions={
                      userIds.includes(helper._id) && (
                        <Button
                          variant="default"
                          size="compact-md"
                          onClick={() => askToClear(helper)}
                        >
                          {t('Remove passkeys')}
                        </Button>
                      )
                    }
                  >
                    {userIds.includes(helper._id) ? t('Has a passkey') : t('No passkey yet')}
                  </Row>
                ))}
              </Rows>
            )}
          </>
        )}
      </Loaded>
      {change.sheet}
    </Card>
  );
}
