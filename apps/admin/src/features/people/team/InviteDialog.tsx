import { Button, TextInput } from '@mantine/core';
import { msg, say, t } from '@pallu/messages';
import { checkFilled } from '@pallu/rules';
import type { Invitation } from '@pallu/sdk';
import { FormError } from '@pallu/ui';
import { Chips, CopyField, Sheet, SheetButtons, WhatsAppButton } from '@pallu/ui/office';
import { type ReactElement, useState } from 'react';
import { useDraft } from '../../../components/use-draft';
import { invite } from '../../../data/team';
import { ROLE_NAMES, ROLE_POWERS } from '../../../data/roles';

export function InviteDialog({ onClose }: { onClose: () => void }): ReactElement {
  const draft = useDraft<Pick<Invitation, 'name' | 'role'>>({ name: '', role: 'packer' });
  const [url, setUrl] = useState<string>();
  const { name, role } = draft.values;

  if (url)
    return (
      <Sheet title={t('The link for {name}', { name })} onClose={onClose}>
        <CopyField
          label={t('Link')}
          description={t('It is shown only now. It works for one person, for three days.')}
          value={url}
        />
        <SheetButtons>
          <WhatsAppButton
            phone=""
            message={t('Open this link to join our shop’s back office: {url}', { url })}
          >
            {t('Send on WhatsApp')}
          </WhatsAppButton>
          <Button onClick={onClose}>{t('Done')}</Button>
        </SheetButtons>
      </Sheet>
    );
  return (
    <Sheet title={t('Invite a helper')} onClose={onClose}>
      <form
        className="stack"
        {...draft.props({
          check: (values) => ({ name: checkFilled(values.name, msg('name')) }),
          save: invite,
          onSaved(invitation) {
            draft.reset({ name, role });
            setUrl(invitation.url);
          },
        })}
      >
        <TextInput label={t('Name')} aria-required data-autofocus {...draft.field('name')} />
        <Chips
          label={t('Role')}
          options={{ packer: ROLE_NAMES.packer, admin: ROLE_NAMES.admin }}
          value={role}
          onChange={(chosen) => draft.set({ role: chosen })}
        />
        <p className="muted small">{say(ROLE_POWERS[role])}</p>
        <FormError message={draft.failure} />
        <SheetButtons>
          <Button type="submit" loading={draft.saving}>
            {t('Make the link')}
          </Button>
        </SheetButtons>
      </form>
    </Sheet>
  );
}
