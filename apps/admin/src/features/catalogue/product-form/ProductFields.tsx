import { Checkbox, NativeSelect, Textarea, TextInput } from '@mantine/core';
import { MAX_NAME_LENGTH } from '@pallu/rules';
import type { Form } from '@pallu/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { Card } from '../../../components/Card';
import { Chips } from '../../../components/Chips';
import { categoriesQuery, categoryOptions } from '../../../data/categories';
import { OfferFields } from './OfferFields';
import { OptionalFields } from './OptionalFields';
import { OptionPictureFields } from './OptionPictureFields';
import { PictureFields } from './PictureFields';
import type { ProductValues } from './values';

interface ProductFieldsProps {
  draft: Form<ProductValues>;
  /** More cards for the side column. */
  children?: ReactNode;
}

export function ProductFields({ draft, children }: ProductFieldsProps): ReactElement {
  const { values } = draft;
  const categories = useQuery(categoriesQuery);

  return (
    <div className="with-aside">
      <div className="stack">
        <Card>
          <TextInput
            label="Product Name"
            aria-required
            maxLength={MAX_NAME_LENGTH}
            {...draft.field('name')}
          />
          <NativeSelect
            label="Category"
            aria-required
            data={[
              { value: '', label: 'Choose' },
              ...categoryOptions(categories.data, values.category),
            ]}
            {...draft.field('category')}
            error={
              draft.faults.category ??
              (categories.isError && 'The categories could not be loaded. Check your connection.')
            }
          />
          <Textarea
            label="Description"
            aria-required
            autosize
            minRows={3}
            maxRows={14}
            {...draft.field('description')}
          />
        </Card>
        <PictureFields draft={draft} />
        <OfferFields draft={draft} />
        <OptionPictureFields draft={draft} />
      </div>

      <div className="stack">
        <Card title="In the shop">
          <Chips
            label="Status"
            options={{ live: 'Live', draft: 'Draft, hidden' }}
            value={values.status}
            onChange={(status) => draft.set({ status })}
          />
          <Checkbox label="Mark as Featured Product" {...draft.toggle('featured')} />
        </Card>
        <OptionalFields draft={draft} />
        {children}
      </div>
    </div>
  );
}
