import { Checkbox, NativeSelect, TextInput } from '@mantine/core';
import { msg, type Phrase, t } from '@pallu/messages';
import { checkFilled } from '@pallu/rules';
import type { Benefit } from '@pallu/sdk';
import { FormDialog } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { useDraft } from '../../../components/use-draft';
import { toOptions } from '../../../data/words';
import { type ItemDialogProps, ListCard } from './ListCard';
import type { Editing } from './use-look-draft';

const ICONS: Record<Benefit['icon'], Phrase> = {
  delivery: msg('A van'),
  lock: msg('A lock'),
  gift: msg('A gift'),
  support: msg('A headset'),
  returns: msg('Turning arrows'),
  heart: msg('A heart'),
  package: msg('A parcel'),
  shop: msg('A shop'),
};

function BenefitDialog({ item, onSave, onClose }: ItemDialogProps<Benefit>): ReactElement {
  const draft = useDraft<Benefit>(item ?? { icon: 'heart', title: '', detail: '' });
  const isShipping = draft.values.icon === 'delivery';
  return (
    <FormDialog
      title={t('Benefit')}
      action={t('Done')}
      draft={draft}
      check={({ title }) => ({
        title: isShipping ? undefined : checkFilled(title, msg('heading')),
      })}
      save={onSave}
      onClose={onClose}
    >
      <NativeSelect label={t('Icon')} data={toOptions(ICONS)} {...draft.field('icon')} />
      <TextInput
        label={t('Heading')}
        maxLength={40}
        description={isShipping && t('Left empty, it follows your shipping settings.')}
        {...draft.field('title')}
      />
      <TextInput label={t('Line below')} maxLength={80} {...draft.field('detail')} />
    </FormDialog>
  );
}

export function BenefitsPanel({ look, change }: Editing): ReactElement {
  return (
    <ListCard
      title={t('Benefits')}
      description={t('Shoppers see these on your home page. Remove any that you do not offer.')}
      addition={t('Add a benefit')}
      most={6}
      items={look.benefits}
      nameOf={({ title }) => title || t('Shipping')}
      detailOf={({ title, detail }) => (title ? detail : t('As in your shipping settings'))}
      Dialog={BenefitDialog}
      onChange={(benefits) => change({ benefits })}
    >
      <Checkbox
        label={t('I offer all of these')}
        checked={look.benefitsConfirmed}
        onChange={({ target }) => change({ benefitsConfirmed: target.checked })}
      />
    </ListCard>
  );
}
