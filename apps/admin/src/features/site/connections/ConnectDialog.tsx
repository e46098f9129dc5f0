import { TextInput } from '@mantine/core';
import { t } from '@pallu/messages';
import type { Connection } from '@pallu/sdk/admin';
import { useForm } from '@pallu/ui';
import { CopyField, FormDialog } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { toast } from 'react-hot-toast/headless';
import { changeConnection } from '../../../data/connections';
import { OwnPassword } from './OwnPassword';

/** So that neither the browser nor the keyboard keeps or corrects a key. */
const AS_TYPED = { autoComplete: 'off', autoCapitalize: 'none', spellCheck: false };

interface ConnectDialogProps {
  connection: Connection;
  onClose: () => void;
}

export function ConnectDialog({ connection, onClose }: ConnectDialogProps): ReactElement {
  const { title, whereToFind, fields, whatToCopy, webhookUrl } = connection;
  const form = useForm<Record<string, string>>({
    ...Object.fromEntries(fields.map((field) => [field.name, field.value])),
    password: '',
    kept: '',
  });
  const mustKeep = fields.some((field) => field.name === 'BACKUP_KEY' && !field.isHosts);

  function inputFor({ name, label, isMadeUp, isHosts }: (typeof fields)[number]): ReactElement {
    if (isHosts) {
      const value = t('Ask whoever runs your server');
      return <TextInput key={name} label={label} value={value} readOnly />;
    }
    const Input = isMadeUp ? CopyField : TextInput;
    return <Input key={name} label={label} {...AS_TYPED} {...form.field(name)} />;
  }

  async function save({ password = '', ...typed }: Record<string, string>): Promise<void> {
    const values = fields.map(({ name }) => [name, typed[name] ?? ''] as const);
    toast.success(await changeConnection(connection, password, Object.fromEntries(values)));
  }

  return (
    <FormDialog
      title={title}
      action={t('Test and connect')}
      draft={form}
      check={({ kept, BACKUP_KEY }) => ({
        kept:
          mustKeep && kept?.trim() !== BACKUP_KEY?.trim()
            ? t(
                'This is not the key above. Please check your copy. If this bucket has your backups already, put your old key in both boxes.',
              )
            : undefined,
      })}
      save={save}
      onClose={onClose}
    >
      <p>{whereToFind}</p>
      {fields.filter(({ isMadeUp }) => !isMadeUp).map(inputFor)}
      {whatToCopy && <p>{whatToCopy}</p>}
      {webhookUrl && <CopyField label={t('Webhook URL')} value={webhookUrl} />}
      {fields.filter(({ isMadeUp }) => isMadeUp).map(inputFor)}
      {mustKeep && (
        <TextInput
          label={t('Type or paste the key from your copy')}
          {...AS_TYPED}
          {...form.field('kept')}
        />
      )}
      <p className="muted small">{t('Secrets are not shown again after you connect.')}</p>
      <OwnPassword {...form.field('password')} />
    </FormDialog>
  );
}
