import { Button, TextInput } from '@mantine/core';
import { msg } from '@pallu/messages';
import { checkFilled } from '@pallu/rules';
import type { Invitation } from '@pallu/sdk';
import { FormError } from '@pallu/ui';
import { type ReactElement, useState } from 'react';
import { Chips } from '../../../components/Chips';
import { CopyField } from '../../../components/CopyField';
import { Sheet, SheetButtons } from '../../../components/Sheet';
import { useDraft } from '../../../components/use-draft';
import { WhatsAppButton } from '../../../components/WhatsAppButton';
import { invite } from '../../../data/team';
import { STAFF_ROLES } from './roles';

export function InviteDialog({ onClose }: { onClose: () => void }): ReactElement {
  const draft = useDraft<Pick<Invitation, 'name' | 'role'>>({ name: '', role: 'packer' });
  const [url, setUrl] = useState<string>();
  const { name, role } = draft.values;

  if (url)
    return (
      <Sheet title={`The link for ${name}`} onClose={onClose}>
        <CopyField
          label="Link"
          description="It is shown only now. It works for one person, for three days."
          value={url}
        />
        <SheetButtons>
          <WhatsAppButton
            phone=""
            message={`Open this link to join our shop’s back office: ${url}`}
          >
            Send on WhatsApp
          </WhatsAppButton>
          <Button onClick={onClose}>Done</Button>
        </SheetButtons>
      </Sheet>
    );
  return (
    <Sheet title="Invite a helper" onClose={onClose}>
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
        <TextInput label="Name" aria-required data-autofocus {...draft.field('name')} />
        <Chips
          label="Role"
          options={{ packer: STAFF_ROLES.packer.label, admin: STAFF_ROLES.admin.label }}
          value={role}
          onChange={(chosen) => draft.set({ role: chosen })}
        />
        <p className="muted small">{STAFF_ROLES[role].can}</p>
        <FormError message={draft.failure} />
        <SheetButtons>
          <Button type="submit" loading={draft.saving}>
            Make the link
          </Button>
        </SheetButtons>
      </form>
    </Sheet>
  );
}
