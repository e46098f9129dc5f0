import { Button, NativeSelect, Textarea, TextInput } from '@mantine/core';
import { msg, say, t } from '@pallu/messages';
import type { LotSheet } from '@pallu/sdk/admin';
import { Card } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import { type ChangeEvent, type ReactElement, useState } from 'react';
import { TaxClassFields } from '../../../components/TaxClassFields';
import { categoriesQuery, categoryOptions } from '../../../data/categories';
import { messageOf } from '../../../data/errors';
import type { EditSheet } from './use-sheet';

const MORE_DETAILS = [
  ['length', msg('Length')],
  ['width', msg('Width')],
  ['blousePiece', msg('Blouse piece')],
  ['origin', msg('Origin')],
  ['care', msg('Care')],
] as const;

interface Bound {
  value: string;
  onChange: (event: ChangeEvent<{ value: string }>) => void;
}

export function SharedDetails({ sheet, edit }: { sheet: LotSheet; edit: EditSheet }): ReactElement {
  const categories = useQuery(categoriesQuery);
  const [more, setMore] = useState(false);

  const field = (name: Exclude<keyof LotSheet, 'details' | 'pieces'>): Bound => ({
    value: sheet[name],
    onChange: ({ target: { value } }) => edit(() => ({ [name]: value })),
  });
  const detail = (name: keyof LotSheet['details']): Bound => ({
    value: sheet.details[name],
    onChange: ({ target: { value } }) =>
      edit(({ details }) => ({ details: { ...details, [name]: value } })),
  });

  return (
    <Card title={t('Shared details')} description={t('They go on every piece.')}>
      <TextInput label={t('Lot title')} required maxLength={120} {...field('title')} />
      <NativeSelect
        label={t('Category')}
        required
        data={[
          { value: '', label: t('Select a category') },
          ...categoryOptions(categories.data, sheet.category),
        ]}
        error={categories.isError && messageOf(categories.error)}
        {...field('category')}
      />
      <div className="pairs">
        <TextInput
          label={t('Fabric')}
          placeholder={t('e.g. Soft silk')}
          maxLength={200}
          {...detail('fabric')}
        />
        <TextInput label={t('Each piece is a')} maxLength={40} {...field('kind')} />
      </div>
      <Textarea label={t('Description')} autosize minRows={2} {...field('description')} />
      {more && (
        <>
          <div className="pairs">
            {MORE_DETAILS.map(([name, label]) => (
              <TextInput key={name} label={say(label)} maxLength={200} {...detail(name)} />
            ))}
          </div>
          <TaxClassFields taxClass={field('taxClass')} hsn={field('hsn')} />
          <Textarea
            label={t("Note at the top of the lot's page")}
            autosize
            minRows={2}
            maxLength={1000}
            {...field('note')}
          />
        </>
      )}
      <Button variant="subtle" aria-expanded={more} onClick={() => setMore(!more)}>
        {more ? t('Fewer details') : t('More details')}
      </Button>
    </Card>
  );
}
