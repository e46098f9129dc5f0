import { TextInput } from '@mantine/core';
import { msg, t } from '@pallu/messages';
import { checkFilled, MAX_VARIANTS } from '@pallu/rules';
import type { Faults, Form } from '@pallu/ui';
import { FormDialog } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { useDraft } from '../../../components/use-draft';
import { splitList } from '../../../data/typed-values';
import { dotted } from '../../../data/words';
import { combine, type Option, optionsOf } from './combinations';
import { OPTION_NAMES, type ProductValues, titleOf } from './values';

function examples(): { name: string; values: string }[] {
  return [
    { name: OPTION_NAMES.size, values: 'S, M, L' },
    { name: OPTION_NAMES.colour, values: t('Red, Green') },
    { name: '', values: '' },
  ];
}

export function CombinationsDialog({
  product,
  onClose,
}: {
  product: Form<ProductValues>;
  onClose: () => void;
}): ReactElement {
  const present = optionsOf(product.values);
  const rows = examples().map(
    ({ name }, index) =>
      present[index] ?? {
        name: present.some((each) => each.name === name) ? '' : name,
        values: [],
      },
  );
  const draft = useDraft<Record<string, string>>(
    Object.fromEntries(
      rows.flatMap(({ name, values }, index) => [
        [`name${index}`, name],
        [`values${index}`, values.join(', ')],
      ]),
    ),
  );
  const typed = rows.map((_, index): Option => ({
    name: draft.values[`name${index}`]?.trim() ?? '',
    values: [...new Set(splitList(draft.values[`values${index}`] ?? '', /,/))],
  }));
  const options = typed.filter(({ values }) => values.length > 0);
  const count = options.reduce((all, { values }) => all * values.length, 1);
  const combined =
    options.length > 0 && count <= MAX_VARIANTS ? combine(options, product.values) : undefined;
  const lost = product.values.variants.filter(
    ({ _id }) => _id && !combined?.variants.some((variant) => variant._id === _id),
  );

  function check(): Faults {
    const names = typed.map(
      ({ name, values }, index) =>
        [`name${index}`, values.length > 0 ? checkFilled(name, msg('name')) : undefined] as const,
    );
    const limit =
      options.length === 0
        ? t('Please give the choices of at least one option.')
        : t('That makes {count} combinations. A product can have {limit}.', {
            count,
            limit: MAX_VARIANTS,
          });
    return { ...Object.fromEntries(names), values0: combined ? undefined : limit };
  }

  return (
    <FormDialog
      title={t('Sizes and colours together')}
      action={t('Make the rows')}
      draft={draft}
      check={check}
      outcome={
        combined &&
        dotted(
          t('{count, plural, one {# combination} other {# combinations}}', { count }),
          lost.length > 0 && t('removes {options}', { options: lost.map(titleOf) }),
        )
      }
      save={() => {
        if (combined) product.set(combined);
        return Promise.resolve();
      }}
      onClose={onClose}
    >
      {examples().map((example, index) => (
        <div key={index} className="pairs">
          <TextInput
            label={t('Option {number}', { number: index + 1 })}
            maxLength={30}
            {...draft.field(`name${index}`)}
          />
          <TextInput
            label={t('Choices of option {number}', { number: index + 1 })}
            placeholder={example.values}
            {...draft.field(`values${index}`)}
          />
        </div>
      ))}
      <p className="muted small">
        {t('Put commas between the choices. New rows start with no stock.')}
      </p>
    </FormDialog>
  );
}
