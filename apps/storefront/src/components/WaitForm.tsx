import { Button, NativeSelect, TextInput } from '@mantine/core';
import { t } from '@pallu/messages';
import { FormError, useForm } from '@pallu/ui';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { refreshStock } from '../data/query-client';
import { useSession } from '../data/session';
import { useShop } from '../data/shop';
import { checkEmailPattern, checkPhone } from '../data/validation';
import { waitFor, type Wanted } from '../data/waiting';

export interface WaitFormProps {
  wanted: Wanted;
  /** The sold-out variants of a product whose others can be bought. */
  choices?: { _id: string; title: string }[];
}

/** It replaces the button that had the focus. */
function focusOnce(input: HTMLInputElement | null): void {
  input?.focus();
}

export function WaitForm({ wanted, choices = [] }: WaitFormProps): ReactElement {
  const { user } = useSession();
  const { sendsMail } = useShop();
  const form = useForm({ reach: user?.phone ?? '' });
  const [variantId, setVariantId] = useState(choices[0]?._id);
  const { mutateAsync, data: promise } = useMutation({
    mutationFn: (reach: string) => waitFor({ ...wanted, ...(variantId && { variantId }) }, reach),
    // It may be refused because the piece is back already.
    onError: refreshStock,
  });

  if (promise) {
    return (
      <p role="status" className="notice">
        {promise}
      </p>
    );
  }
  return (
    <form
      className="stack"
      {...form.props({
        check: ({ reach }) => ({
          reach: sendsMail && reach.includes('@') ? checkEmailPattern(reach) : checkPhone(reach),
        }),
        save: ({ reach }) => mutateAsync(reach),
        inputOf: () => 'reach',
      })}
    >
      {choices.length > 0 && (
        <NativeSelect
          label={t('Which one?')}
          data={choices.map(({ _id, title }) => ({ value: _id, label: title }))}
          value={variantId}
          onChange={({ target }) => setVariantId(target.value)}
        />
      )}
      <TextInput
        label={sendsMail ? t('WhatsApp number or email') : t('WhatsApp number')}
        autoComplete="tel-national"
        aria-required
        ref={focusOnce}
        {...form.field('reach')}
      />
      <FormError message={form.failure} />
      <Button type="submit" loading={form.saving}>
        {t('Tell Me')}
      </Button>
    </form>
  );
}
