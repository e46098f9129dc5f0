import { Checkbox, NativeSelect, TextInput } from '@mantine/core';
import { msg } from '@pallu/messages';
import { checkFilled } from '@pallu/rules';
import type { Benefit } from '@pallu/sdk';
import type { ReactElement } from 'react';
import { FormDialog } from '../../../components/FormDialog';
import { useDraft } from '../../../components/use-draft';
import { toOptions } from '../../../data/words';
import { type ItemDialogProps, ListCard } from './ListCard';
import type { Editing } from './use-look-draft';

const ICONS: Record<Benefit['icon'], string> = {
  delivery: 'A van',
  lock: 'A lock',
  gift: 'A gift',
  support: 'A headset',
  returns: 'Turning arrows',
  heart: 'A heart',
  package: 'A parcel',
  shop: 'A shop',
};

function BenefitDialog({ item, onSave, onClose }: ItemDialogProps<Benefit>): ReactElement {
  const draft = useDraft<Benefit>(item ?? { icon: 'heart', title: '', detail: '' });
  const isShipping = draft.values.icon === 'delivery';
  return (
    <FormDialog
      title="Benefit"
      action="Done"
      draft={draft}
      check={({ title }) => ({
        title: isShipping ? undefined : checkFilled(title, msg('heading')),
      })}
      save={onSave}
      onClose={onClose}
    >
      <NativeSelect label="Icon" data={toOptions(ICONS)} {...draft.field('icon')} />
      <TextInput
        label="Heading"
        maxLength={40}
        description={isShipping && 'Left empty, it follows your shipping settings.'}
        {...draft.field('title')}
      />
      <TextInput label="Line below" maxLength={80} {...draft.field('detail')} />
    </FormDialog>
  );
}

export function BenefitsPanel({ look, change }: Editing): ReactElement {
  return (
    <ListCard
      title="Benefits"
      description="These are promises to shoppers. Remove any that you do not offer."
      addition="Add a benefit"
      most={6}
      items={look.benefits}
      nameOf={({ title }) => title || 'Shipping'}
      detailOf={({ title, detail }) => (title ? detail : 'As in your shipping settings')}
      Dialog={BenefitDialog}
      onChange={(benefits) => change({ benefits })}
    >
      <Checkbox
        label="I offer all of these"
        checked={look.benefitsConfirmed}
        onChange={({ target }) => change({ benefitsConfirmed: target.checked })}
      />
    </ListCard>
  );
}
