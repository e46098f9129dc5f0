import { NativeSelect, TextInput } from '@mantine/core';
import { msg, say, t } from '@pallu/messages';
import { Choices, FormDialog, Notice } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { toast } from 'react-hot-toast/headless';
import { HsnInput } from '../../../components/HsnInput';
import { useDraft } from '../../../components/use-draft';
import { categoriesQuery, categoryOptions } from '../../../data/categories';
import { type BulkChanges, editProducts, productsByIdQuery } from '../../../data/products';
import { TAX_CLASSES, type TaxClass } from '../../../data/tax-classes';
import {
  checkNumber,
  checkOptionalNumber,
  parseNumber,
  parseOptionalNumber,
} from '../../../data/typed-values';
import { toOptions } from '../../../data/words';
import { NewPrices } from './NewPrices';

const UNCHANGED = { '': msg('Leave as it is') };
const PRICING = {
  ...UNCHANGED,
  set: msg('Set to'),
  raise: msg('Raise by'),
  lower: msg('Lower by'),
};

const BLANK = {
  status: '' as '' | 'live' | 'draft',
  featured: '',
  category: '',
  joinCollection: '',
  leaveCollection: '',
  pricing: '' as keyof typeof PRICING,
  amount: '',
  stock: '',
  taxClass: '' as '' | TaxClass,
  hsn: '',
};

const SUBJECTS = {
  price: msg('Price'),
  stock: msg('Stock'),
  status: msg('Status'),
  featured: msg('Featured'),
  category: msg('Category'),
  tax: msg('Tax'),
};
type Subject = keyof typeof SUBJECTS;

const NAMES: Record<Subject, (keyof typeof BLANK)[]> = {
  price: ['pricing', 'amount'],
  stock: ['stock'],
  status: ['status'],
  featured: ['featured'],
  category: ['category', 'joinCollection', 'leaveCollection'],
  tax: ['taxClass', 'hsn'],
};

function toChanges(values: typeof BLANK): BulkChanges {
  const amount = parseNumber(values.amount);
  return {
    status: values.status || undefined,
    featured: values.featured ? values.featured === 'yes' : undefined,
    category: values.category || undefined,
    joinCollection: values.joinCollection || undefined,
    leaveCollection: values.leaveCollection || undefined,
    stock: parseOptionalNumber(values.stock) ?? undefined,
    taxClass: values.taxClass || undefined,
    hsn: values.hsn || undefined,
    ...{
      '': {},
      set: { price: amount },
      raise: { pricePercent: amount },
      lower: { pricePercent: -amount },
    }[values.pricing],
  };
}

/** The server would word its limit as a rise of minus so much. */
function checkAmount(amount: string, pricing: keyof typeof PRICING): string | undefined {
  const isTooDeep = pricing === 'lower' && parseNumber(amount) > 90;
  return isTooDeep
    ? t('Prices can be lowered by at most 90%.')
    : checkNumber(amount, msg('amount'));
}

interface BulkEditDialogProps {
  ids: string[];
  onEdited: () => void;
  onClose: () => void;
}

export function BulkEditDialog({ ids, onEdited, onClose }: BulkEditDialogProps): ReactElement {
  const draft = useDraft(BLANK);
  const [subjects, setSubjects] = useState<Subject[]>([]);
  const { data: categories = [] } = useQuery(categoriesQuery);
  const categoryChoices = [...toOptions(UNCHANGED), ...categoryOptions(categories)];
  const { pricing } = draft.values;
  const restocking = parseNumber(draft.values.stock) > 0;
  const { data: products = [] } = useQuery({
    ...productsByIdQuery(ids),
    enabled: restocking || pricing !== '',
  });
  const soldOut = products.filter(({ variants }) => variants.some(({ stock }) => stock === 0));

  async function save(values: typeof BLANK): Promise<void> {
    const count = await editProducts(ids, toChanges(values));
    toast.success(
      t('{count, plural, one {# product updated} other {# products updated}}', { count }),
    );
    onEdited();
  }

  /** What is no longer shown must not be changed unseen. */
  function choose(chosen: string[]): void {
    const dropped = subjects.filter((subject) => !chosen.includes(subject));
    draft.set(Object.fromEntries(dropped.flatMap((each) => NAMES[each].map((name) => [name, '']))));
    setSubjects(chosen as Subject[]);
  }

  const fields: Record<Subject, ReactElement> = {
    price: (
      <>
        <NativeSelect label={t('Price')} data={toOptions(PRICING)} {...draft.field('pricing')} />
        <TextInput
          label={pricing === 'raise' || pricing === 'lower' ? t('Percent') : t('Rupees')}
          inputMode="decimal"
          disabled={!pricing}
          {...draft.field('amount')}
        />
      </>
    ),
    stock: (
      <TextInput
        label={t('Stock of each')}
        placeholder={say(UNCHANGED[''])}
        inputMode="decimal"
        {...draft.field('stock')}
      />
    ),
    status: (
      <NativeSelect
        label={t('Status')}
        data={toOptions({ ...UNCHANGED, live: t('Live'), draft: t('Draft') })}
        {...draft.field('status')}
      />
    ),
    featured: (
      <NativeSelect
        label={t('Featured')}
        data={toOptions({ ...UNCHANGED, yes: t('Yes'), no: t('No') })}
        {...draft.field('featured')}
      />
    ),
    category: (
      <>
        <NativeSelect
          label={t('Move to category')}
          data={categoryChoices}
          {...draft.field('category')}
        />
        <NativeSelect
          label={t('Also list under')}
          data={categoryChoices}
          {...draft.field('joinCollection')}
        />
        <NativeSelect
          label={t('Stop listing under')}
          data={categoryChoices}
          {...draft.field('leaveCollection')}
        />
      </>
    ),
    tax: (
      <>
        <NativeSelect
          label={t('Tax class')}
          data={toOptions({ ...UNCHANGED, ...TAX_CLASSES })}
          {...draft.field('taxClass')}
        />
        <HsnInput placeholder={say(UNCHANGED[''])} {...draft.field('hsn')} />
      </>
    ),
  };

  return (
    <FormDialog
      title={t('{count, plural, one {Edit # product} other {Edit # products}}', {
        count: ids.length,
      })}
      action={t('Apply')}
      draft={draft}
      check={({ amount, stock }) => ({
        amount: pricing ? checkAmount(amount, pricing) : undefined,
        stock: checkOptionalNumber(stock),
        nothing: draft.dirty ? undefined : t('Please choose something to change.'),
      })}
      outcome={<NewPrices products={products} changes={toChanges(draft.values)} />}
      save={save}
      inputOf={(path) => path.replace(/price(Percent)?$/, 'amount')}
      onClose={onClose}
    >
      {restocking && soldOut.length > 0 && (
        <Notice tone="warning">
          {t('This restocks what is sold out: {names}.', {
            names: soldOut.map(({ name }) => name),
          })}
        </Notice>
      )}
      <Choices
        label={t('What do you want to change?')}
        options={toOptions(SUBJECTS)}
        values={subjects}
        onChange={choose}
      />
      {subjects.map((subject) => (
        <div key={subject} className="pairs">
          {fields[subject]}
        </div>
      ))}
    </FormDialog>
  );
}
