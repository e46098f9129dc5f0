import { NativeSelect } from '@mantine/core';
import { t } from '@pallu/messages';
import type { SavedAddress } from '@pallu/sdk';
import { AddressFields, BLANK_ADDRESS, Choice, type Form } from '@pallu/ui';
import type { ReactElement, ReactNode } from 'react';
import { fetchAddressFormat, lookUpPincode } from '../../data/places';
import { useShop } from '../../data/shop';
import { NameFields } from './ContactFields';
import { type CheckoutValues, valuesOf } from './use-checkout-form';

interface DeliveryFieldsProps {
  form: Form<CheckoutValues>;
  book: SavedAddress[];
  /** The one in the book that the fields now hold. */
  current: SavedAddress | undefined;
  children: ReactNode;
}

export function DeliveryFields({
  form,
  book,
  current,
  children,
}: DeliveryFieldsProps): ReactElement {
  const { collectAt } = useShop().shipping;
  const { country } = form.values;
  const mayCollect = collectAt !== '' && country === '';
  const collects = mayCollect && form.values.collect !== '';

  function choose(id: string): void {
    const saved = book.find(({ _id }) => _id === id);
    form.set(saved ? valuesOf(saved) : { ...BLANK_ADDRESS, country });
  }
  return (
    <section className="stack">
      <h2>{t('Delivery')}</h2>
      {mayCollect && (
        <fieldset className="choices">
          <legend className="visually-hidden">{t('How it reaches you')}</legend>
          <Choice
            type="radio"
            name="collect"
            label={t('Send it to me')}
            checked={!collects}
            onChange={() => form.set({ collect: '' })}
          />
          <Choice
            type="radio"
            name="collect"
            label={t('I will collect it')}
            description={collectAt}
            aside={t('Free')}
            checked={collects}
            onChange={() => form.set({ collect: 'yes' })}
          />
        </fieldset>
      )}
      {!collects && book.length > 0 && (
        <NativeSelect
          label={t('Saved addresses')}
          data={[
            ...book.map(({ _id, name, line1, city }) => ({
              value: _id,
              label: `${name}, ${line1}, ${city}`,
            })),
            { value: '', label: t('Another address') },
          ]}
          value={current?._id ?? ''}
          onChange={({ target }) => choose(target.value)}
        />
      )}
      {!collects && (
        <AddressFields form={form} lookUp={lookUpPincode} formatOf={fetchAddressFormat} />
      )}
      <NameFields form={form} />
      {!collects && children}
    </section>
  );
}
