import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { formatDateTime } from '@pallu/rules';
import type { Passkey } from '@pallu/sdk';
import { Card, Row, Rows, useConfirm } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Loaded } from '../../../components/Loaded';
import {
  addPasskey,
  passkeysQuery,
  removePasskey,
  renewRecoveryCodes,
} from '../../../data/passkeys';
import { dotted } from '../../../data/words';
import { useFreshSignIn } from './use-fresh-sign-in';

function describe({ isStranded, createdAt, lastUsedAt }: Passkey): string {
  if (isStranded) return t('It was made for the shop’s old web address, and no longer works.');
  return dotted(
    t('Added {time}', { time: formatDateTime(createdAt) }),
    lastUsedAt ? t('Last used {time}', { time: formatDateTime(lastUsedAt) }) : t('Never used'),
  );
}

export function PasskeysCard(): ReactElement {
  const query = useQuery(passkeysQuery);
  const change = useFreshSignIn();
  const confirm = useConfirm();

  function askToRemove({ _id, name }: Passkey): void {
    const question = {
      title: t('Remove {name}?', { name }),
      message: t('Your other devices will be signed out.'),
      action: t('Remove'),
    };
    confirm(question, () => change.run(() => removePasskey(_id)));
  }

  function askToRenew(): void {
    const question = {
      title: t('Make new codes?'),
      message: t('Your old recovery codes will stop working.'),
      action: t('Make new codes'),
    };
    confirm(question, () => change.run(renewRecoveryCodes));
  }

  return (
    <Card
      title={t('Passkeys')}
      description={t(
        'Sign in by your fingerprint, face or screen lock. With a passkey, your password alone cannot open the back office.',
      )}
    >
      <Loaded query={query}>
        {({ passkeys, codesLeft }) =>
          passkeys.length > 0 && (
            <Rows>
              {passkeys.map((passkey) => (
                <Row
                  key={passkey._id}
                  title={passkey.name}
                  actions={
                    <Button
                      variant="default"
                      size="compact-md"
                      aria-label={t('Remove {name}', { name: passkey.name })}
                      onClick={() => askToRemove(passkey)}
                    >
                      {t('Remove')}
                    </Button>
                  }
                >
                  {describe(passkey)}
                </Row>
              ))}
              <Row
                title={t('Recovery codes')}
                actions={
                  <Button variant="default" size="compact-md" onClick={askToRenew}>
                    {t('Make new codes')}
                  </Button>
                }
              >
                {t('{count, plural, one {# code is left} other {# codes are left}}', {
                  count: codesLeft,
                })}
              </Row>
            </Rows>
          )
        }
      </Loaded>
      <div className="inline">
        <Button variant="default" loading={change.busy} onClick={() => change.run(addPasskey)}>
          {t('Add a passkey')}
        </Button>
      </div>
      {change.sheet}
    </Card>
  );
}
