import { Button, TextInput } from '@mantine/core';
import { msg, type Phrase, say, t } from '@pallu/messages';
import { checkFilled, formatDateTime, KEY_PERMISSIONS, type KeyPermission } from '@pallu/rules';
import type { ApiKey } from '@pallu/sdk';
import { Card, Choices, FormDialog, Row, Rows, useConfirm } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { Loaded } from '../../../components/Loaded';
import { useAction } from '../../../components/use-action';
import { useDraft } from '../../../components/use-draft';
import { createKey, keysQuery, revokeKey } from '../../../data/developers';
import { dotted } from '../../../data/words';
import { SecretSheet } from './SecretSheet';

const PERMISSION_NAMES: Record<KeyPermission, Phrase> = {
  pack: msg('Packing parcels'),
  orders: msg('Orders'),
  money: msg('Payments and refunds'),
  catalogue: msg('Products and stock'),
  offers: msg('Offers'),
  customers: msg('Customers'),
  reports: msg('Reports'),
  site: msg('Look of the shop'),
};

interface KeyDialogProps {
  onMade: (made: { name: string; key: string }) => void;
  onClose: () => void;
}

function KeyDialog({ onMade, onClose }: KeyDialogProps): ReactElement {
  const draft = useDraft<Pick<ApiKey, 'name' | 'permissions'>>({ name: '', permissions: [] });
  return (
    <FormDialog
      title={t('New key')}
      action={t('Make the key')}
      draft={draft}
      check={({ name }) => ({ name: checkFilled(name, msg('name')) })}
      save={(values) => createKey(values).then(onMade)}
      onClose={onClose}
    >
      <TextInput label={t('Name')} aria-required data-autofocus {...draft.field('name')} />
      <Choices
        label={t('What it can see and change')}
        options={KEY_PERMISSIONS.map((value) => ({ value, label: say(PERMISSION_NAMES[value]) }))}
        values={draft.values.permissions}
        onChange={(chosen) => draft.set({ permissions: chosen as KeyPermission[] })}
      />
    </FormDialog>
  );
}

export function KeyList(): ReactElement {
  const query = useQuery(keysQuery);
  const [adding, setAdding] = useState(false);
  const [made, setMade] = useState<{ name: string; key: string }>();
  const confirm = useConfirm();
  const remove = useAction(revokeKey, { done: t('Removed') });

  function askToRemove({ _id, name }: ApiKey): void {
    const question = {
      title: t('Remove {name}?', { name }),
      message: t('The program that uses it stops working at once.'),
      action: t('Remove'),
    };
    confirm(question, () => remove.run(_id));
  }

  return (
    <Card
      title={t('API keys')}
      description={t('A key lets another program work in your shop, without your password.')}
      action={<Button onClick={() => setAdding(true)}>{t('New key')}</Button>}
    >
      <Loaded query={query}>
        {(keys) =>
          keys.length === 0 ? (
            <p className="muted">{t('Nothing yet')}</p>
          ) : (
            <Rows>
              {keys.map((key) => (
                <Row
                  key={key._id}
                  title={key.name}
                  actions={
                    <Button
                      variant="default"
                      size="compact-md"
                      aria-label={t('Remove {name}', { name: key.name })}
                      onClick={() => askToRemove(key)}
                    >
                      {t('Remove')}
                    </Button>
                  }
                >
                  {dotted(
                    ...key.permissions.map((permission) => PERMISSION_NAMES[permission]),
                    key.lastUsedAt
                      ? t('Last used {time}', { time: formatDateTime(key.lastUsedAt) })
                      : t('Never used'),
                  )}
                </Row>
              ))}
            </Rows>
          )
        }
      </Loaded>
      {adding && <KeyDialog onMade={setMade} onClose={() => setAdding(false)} />}
      {made && !adding && (
        <SecretSheet title={made.name} secret={made.key} onClose={() => setMade(undefined)} />
      )}
    </Card>
  );
}
