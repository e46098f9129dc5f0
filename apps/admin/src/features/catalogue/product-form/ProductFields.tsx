import { Checkbox, NativeSelect, Textarea, TextInput } from '@mantine/core';
import { t } from '@pallu/messages';
import { MAX_NAME_LENGTH } from '@pallu/rules';
import type { Product } from '@pallu/sdk';
import type { Form } from '@pallu/ui';
import { Card, Chips } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { categoriesQuery, categoryOptions } from '../../../data/categories';
import { OfferFields } from './OfferFields';
import { OptionalFields } from './OptionalFields';
import { OptionPictureFields } from './OptionPictureFields';
import { PictureFields } from './PictureFields';
import type { ProductValues } from './values';

interface ProductFieldsProps {
  draft: Form<ProductValues>;
  /** For a product that exists, whose price and stock are what most often change. */
  saved?: Product;
  /** More cards for the side column. */
  children?: ReactNode;
}

export function ProductFields({ draft, saved, children }: ProductFieldsProps): ReactElement {
  const { values } = draft;
  const categories = useQuery(categoriesQuery);

  return (
    <div className="with-aside">
      <div className="stack">
        {saved && <OfferFields draft={draft} saved={saved} />}
        <Card>
          <TextInput
            label={t('Product Name')}
            aria-required
            maxLength={MAX_NAME_LENGTH}
            {...draft.field('name')}
          />
          <NativeSelect
            label={t('Category')}
            aria-required
            data={[
              { value: '', label: t('Choose') },
              ...categoryOptions(categories.data, values.category),
            ]}
            {...draft.field('category')}
            error={
              draft.faults.category ??
              (categories.isError &&
                t('The categories could not be loaded. Check your connection.'))
            }
          />
          <Textarea
            label={t('Description')}
            aria-required
            autosize
            minRows={3}
            maxRows={14}
            {...draft.field('description')}
          />
        </Card>
        <PictureFields draft={draft} />
        {!saved && <OfferFields draft={draft} />}
        <OptionPictureFields draft={draft} />
      </div>

      <div className="stack">
        <Card title={t('In the shop')}>
          <Chips
            label={t('Status')}
            options={{ live: t('Live'), draft: t('Draft, hidden') }}
            value={values.status}
            onChange={(status) => draft.set({ status })}
          />
          <Checkbox label={t('Mark as Featured Product')} {...draft.toggle('featured')} />
        </Card>
        <OptionalFields draft={draft} />
        {children}
      </div>
    </div>
  );
}
