import { Button, Checkbox, NativeSelect, Textarea, TextInput } from '@mantine/core';
import { MAX_NAME_LENGTH } from '@pallu/rules';
import type { Form } from '@pallu/ui';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Card } from '../../../components/Card';
import { Chips } from '../../../components/Chips';
import { Choices } from '../../../components/Choices';
import { TaxClassFields } from '../../../components/TaxClassFields';
import { categoriesQuery } from '../../../data/categories';
import { ColourFields } from './ColourFields';
import { ExtraMediaFields } from './ExtraMediaFields';
import { OfferFields } from './OfferFields';
import { PictureFields } from './PictureFields';
import type { ProductValues } from './values';

interface ProductFieldsProps {
  draft: Form<ProductValues>;
  /** More cards for the side column. */
  children?: ReactNode;
}

export function ProductFields({ draft, children }: ProductFieldsProps): ReactElement {
  const { values } = draft;
  const [showsSeo, setShowsSeo] = useState(Boolean(values.seoTitle || values.seoDescription));
  const categories = useQuery(categoriesQuery);
  const names = categories.data?.map(({ name }) => name) ?? [values.category].filter(Boolean);
  const usualWeight = categories.data?.find(({ name }) => name === values.category)?.weight;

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
            data={[{ value: '', label: 'Choose' }, ...names]}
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
        <ExtraMediaFields draft={draft} />
        <Card
          title="Fabric details"
          description="Shown as a list beside the picture. Empty ones are left out."
        >
          <div className="pairs">
            <TextInput label="Fabric" placeholder="e.g. Pure silk" {...draft.field('fabric')} />
            <TextInput label="Origin" placeholder="e.g. Kanchipuram" {...draft.field('origin')} />
            <TextInput label="Length" placeholder="e.g. 6.3 m" {...draft.field('length')} />
            <TextInput label="Width" placeholder="e.g. 46 in" {...draft.field('width')} />
          </div>
          <TextInput
            label="Blouse piece"
            placeholder="e.g. Included, 80 cm"
            {...draft.field('blousePiece')}
          />
          <Textarea
            label="Care"
            placeholder="e.g. Dry clean only"
            autosize
            {...draft.field('care')}
          />
        </Card>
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
          <TextInput
            label="Tags"
            placeholder="e.g. bridal, festive"
            description="Shoppers filter and search by these. Put commas between them."
            {...draft.field('tags')}
          />
          <Choices
            label="Also list under"
            options={names
              .filter((name) => name !== values.category)
              .map((name) => ({ value: name, label: name }))}
            values={values.collections}
            onChange={(collections) => draft.set({ collections })}
          />
        </Card>
        <ColourFields colours={values.colours} onChange={(colours) => draft.set({ colours })} />
        <Card title="Parcel">
          <TextInput
            label={values.unit === 'metre' ? 'Weight of a metre (grams)' : 'Weight (grams)'}
            inputMode="numeric"
            placeholder={
              usualWeight ? `${usualWeight}, as its category` : 'The shop’s usual weight'
            }
            {...draft.field('weight')}
          />
        </Card>
        <Card title="Tax">
          <TaxClassFields taxClass={draft.field('taxClass')} hsn={draft.field('hsn')} />
        </Card>
        {showsSeo ? (
          <Card title="For search engines">
            <TextInput label="Page title" placeholder={values.name} {...draft.field('seoTitle')} />
            <Textarea label="Summary" autosize {...draft.field('seoDescription')} />
          </Card>
        ) : (
          <Button variant="subtle" onClick={() => setShowsSeo(true)}>
            Write for search engines
          </Button>
        )}
        {children}
      </div>
    </div>
  );
}
