import { Textarea, TextInput } from '@mantine/core';
import { t } from '@pallu/messages';
import type { Form } from '@pallu/ui';
import { Card, Choices, Fold } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { MediaInput } from '../../../components/MediaInput';
import { TaxClassFields } from '../../../components/TaxClassFields';
import { categoriesQuery, categoryOptions } from '../../../data/categories';
import { shopQuery } from '../../../data/settings';
import { ColourFields } from './ColourFields';
import type { ProductValues } from './values';
import { WeightFields } from './WeightFields';

/** What a product can do without. Each part is folded until it has something in it. */
export function OptionalFields({ draft }: { draft: Form<ProductValues> }): ReactElement {
  const { values } = draft;
  const { data: categories } = useQuery(categoriesQuery);
  const collectsGst = useQuery(shopQuery).data?.tax.mode === 'gst';
  const usualWeight = categories?.find(({ name }) => name === values.category)?.weight;
  const filled = (...names: (keyof ProductValues)[]): boolean =>
    names.some((name) => values[name] !== '');

  return (
    <Card title={t('Optional details')}>
      <Fold
        title={t('Fabric details')}
        note={t('Length, blouse, care')}
        used={filled('fabric', 'origin', 'length', 'width', 'blousePiece', 'care')}
      >
        <div className="pairs">
          <TextInput
            label={t('Fabric')}
            placeholder={t('e.g. Pure silk')}
            {...draft.field('fabric')}
          />
          <TextInput
            label={t('Origin')}
            placeholder={t('e.g. Kanchipuram')}
            {...draft.field('origin')}
          />
          <TextInput label={t('Length')} placeholder={t('e.g. 6.3 m')} {...draft.field('length')} />
          <TextInput label={t('Width')} placeholder={t('e.g. 46 in')} {...draft.field('width')} />
        </div>
        <TextInput
          label={t('Blouse piece')}
          placeholder={t('e.g. Included, 80 cm')}
          {...draft.field('blousePiece')}
        />
        <Textarea
          label={t('Care')}
          placeholder={t('e.g. Dry clean only')}
          autosize
          {...draft.field('care')}
        />
      </Fold>
      <ColourFields colours={values.colours} onChange={(colours) => draft.set({ colours })} />
      <Fold
        title={t('Tags and collections')}
        used={filled('tags') || values.collections.length > 0}
      >
        <TextInput
          label={t('Tags')}
          placeholder={t('e.g. bridal, festive')}
          description={t('Shoppers filter and search by these. Put commas between them.')}
          {...draft.field('tags')}
        />
        <Choices
          label={t('Also list under')}
          options={categoryOptions(categories).filter(({ value }) => value !== values.category)}
          values={values.collections}
          onChange={(collections) => draft.set({ collections })}
        />
      </Fold>
      <Fold title={t('A short video')} used={filled('video')}>
        <MediaInput
          kind="video"
          label={t('Video')}
          hint={t('A few seconds of how it falls, as MP4 or WebM.')}
          url={values.video}
          onChange={(video) => draft.set({ video })}
        />
      </Fold>
      <WeightFields draft={draft} usual={usualWeight} />
      <Fold title={t('Tax')} note={t('For GST and exports')} used={collectsGst || filled('hsn')}>
        <TaxClassFields taxClass={draft.field('taxClass')} hsn={draft.field('hsn')} />
      </Fold>
      <Fold title={t('For search engines')} used={filled('seoTitle', 'seoDescription')}>
        <TextInput label={t('Page title')} placeholder={values.name} {...draft.field('seoTitle')} />
        <Textarea label={t('Summary')} autosize {...draft.field('seoDescription')} />
      </Fold>
    </Card>
  );
}
