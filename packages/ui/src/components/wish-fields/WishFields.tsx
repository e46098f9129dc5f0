import { Textarea } from '@mantine/core';
import { t } from '@pallu/messages';
import { type ReactElement, useState } from 'react';
import type { Form } from '../../hooks/use-form';

type Wishes = Record<'shopperNote' | 'giftMessage', string>;

interface WishFieldsProps {
  form: Pick<Form<Wishes>, 'values' | 'field'>;
}

export function WishFields({ form }: WishFieldsProps): ReactElement {
  const { shopperNote, giftMessage } = form.values;
  const [open, setOpen] = useState(Boolean(shopperNote || giftMessage));
  return (
    <section className="stack">
      <div>
        <button
          type="button"
          className="text-action"
          aria-expanded={open}
          onClick={() => setOpen(!open || Boolean(shopperNote || giftMessage))}
        >
          {t('Add a note or a gift message')}
        </button>
      </div>
      {open && (
        <>
          <Textarea
            label={t('Note for us')}
            rows={2}
            maxLength={500}
            {...form.field('shopperNote')}
          />
          <Textarea
            label={t('Gift message')}
            description={t('We put it in the parcel.')}
            rows={2}
            maxLength={300}
            {...form.field('giftMessage')}
          />
        </>
      )}
    </section>
  );
}
