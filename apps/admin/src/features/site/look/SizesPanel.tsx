import { Button, Checkbox, TextInput } from '@mantine/core';
import { t } from '@pallu/messages';
import type { SizeChart } from '@pallu/sdk';
import { Choices, FormDialog } from '@pallu/ui/office';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useDraft } from '../../../components/use-draft';
import { categoriesQuery } from '../../../data/categories';
import { collectionsQuery } from '../../../data/collections';
import { productsQuery } from '../../../data/products';
import { type ItemDialogProps, ListCard } from './ListCard';
import classes from './Look.module.css';
import type { Editing } from './use-look-draft';

function newChart(): SizeChart {
  return {
    categoryIds: [],
    note: '',
    inInches: true,
    rows: [
      [t('Size'), t('Bust'), t('Length')],
      ['', '', ''],
      ['', '', ''],
      ['', '', ''],
    ],
  };
}

/** Without its empty rows and columns, which is how they are removed. */
function filled(rows: string[][]): string[][] {
  return rows
    .filter((row) => row.some((cell) => cell.trim()))
    .map((row) => row.filter((_cell, column) => rows.some((each) => each[column]?.trim())));
}

function checkRows(rows: string[][]): string | undefined {
  const [headings = [], first] = filled(rows);
  return first && headings.length > 1 ? undefined : t('A chart needs two headings and one size.');
}

function ChartDialog({ item, onSave, onClose }: ItemDialogProps<SizeChart>): ReactElement {
  const { data: categories = [] } = useQuery(categoriesQuery);
  const { data: collections = [] } = useQuery(collectionsQuery);
  const draft = useDraft(item ?? newChart());
  const { rows, categoryIds } = draft.values;
  const [headings = []] = rows;
  return (
    <FormDialog
      title={t('Size chart')}
      action={t('Done')}
      draft={draft}
      check={() => ({ rows: checkRows(rows) })}
      save={(chart) => onSave({ ...chart, rows: filled(rows) })}
      onClose={onClose}
    >
      <Choices
        label={t('Categories. Choose none to use it for all that have no chart.')}
        options={categories
          .filter(
            ({ _id }) => categoryIds.includes(_id) || !collections.some((each) => each._id === _id),
          )
          .map(({ _id, name }) => ({ value: _id, label: name }))}
        values={categoryIds}
        onChange={(ids) => draft.set({ categoryIds: ids })}
      />
      <div className="stack" style={{ gap: 4 }}>
        {rows.map((cells, row) => (
          <div key={row} className={classes.cells}>
            {cells.map((cell, column) => (
              <TextInput
                key={column}
                aria-label={
                  row === 0
                    ? t('Heading {column}', { column: column + 1 })
                    : t('{heading}, row {row}', { heading: headings[column] ?? '', row })
                }
                maxLength={30}
                value={cell}
                onChange={({ target }) =>
                  draft.set({ rows: rows.with(row, cells.with(column, target.value)) })
                }
              />
            ))}
          </div>
        ))}
        <p className="muted small">{t('Empty rows and columns are left out.')}</p>
      </div>
      <div className="inline">
        <Button
          variant="default"
          disabled={rows.length >= 20}
          onClick={() => draft.set({ rows: [...rows, headings.map(() => '')] })}
        >
          {t('Add a row')}
        </Button>
        <Button
          variant="default"
          disabled={headings.length >= 6}
          onClick={() => draft.set({ rows: rows.map((cells) => [...cells, '']) })}
        >
          {t('Add a column')}
        </Button>
      </div>
      <Checkbox
        label={t('The figures are inches: show centimetres too')}
        {...draft.toggle('inInches')}
      />
      <TextInput label={t('Note above the chart')} maxLength={300} {...draft.field('note')} />
    </FormDialog>
  );
}

export function SizesPanel({ look, change, show }: Editing): ReactElement {
  const { data: categories = [] } = useQuery(categoriesQuery);
  const queries = useQueryClient();
  const namesOf = ({ categoryIds }: SizeChart): string[] =>
    categories.filter(({ _id }) => categoryIds.includes(_id)).map(({ name }) => name);

  async function showExample(chart: SizeChart): Promise<void> {
    const {
      items: [product],
    } = await queries.query(productsQuery({ view: 'live', category: namesOf(chart)[0], limit: 1 }));
    if (product) show(`/product/${encodeURIComponent(product.slug)}`);
  }

  return (
    <ListCard
      title={t('Size charts')}
      description={t(
        'A product’s Size Guide is the first chart for its category. With no chart, it has none.',
      )}
      addition={t('Add a chart')}
      most={20}
      items={look.sizeCharts}
      nameOf={(chart) =>
        chart.categoryIds.length === 0
          ? t('All other categories')
          : namesOf(chart).join(', ') || t('A deleted category')
      }
      detailOf={({ rows }) =>
        rows
          .slice(1)
          .map(([size]) => size)
          .join(', ')
      }
      Dialog={ChartDialog}
      onChange={(sizeCharts) => change({ sizeCharts })}
      onSaved={(chart) => void showExample(chart).catch(console.warn)}
    />
  );
}
