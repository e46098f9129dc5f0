import { TextInput } from '@mantine/core';
import { msg } from '@pallu/messages';
import { checkFilled, counted, MAX_VARIANTS } from '@pallu/rules';
import type { Faults, Form } from '@pallu/ui';
import type { ReactElement } from 'react';
import { FormDialog } from '../../../components/FormDialog';
import { useDraft } from '../../../components/use-draft';
import { splitList } from '../../../data/typed-values';
import { dotted } from '../../../data/words';
import { combine, type Option, optionsOf } from './combinations';
import { type ProductValues, titleOf } from './values';

const EXAMPLES = [
  { name: 'Size', values: 'S, M, L' },
  { name: 'Colour', values: 'Red, Green' },
  { name: '', values: '' },
];

export function CombinationsDialog({
  product,
  onClose,
}: {
  product: Form<ProductValues>;
  onClose: () => void;
}): ReactElement {
  const present = optionsOf(product.values);
  const rows = EXAMPLES.map(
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
        ? 'Please give the choices of at least one option.'
        : `That makes ${count} combinations. A product can have ${MAX_VARIANTS}.`;
    return { ...Object.fromEntries(names), values0: combined ? undefined : limit };
  }

  return (
    <FormDialog
      title="Sizes and colours together"
      action="Make the rows"
      draft={draft}
      check={check}
      outcome={
        combined &&
        dotted(
          counted(count, 'combination'),
          lost.length > 0 && `removes ${lost.map(titleOf).join(', ')}`,
        )
      }
      save={() => {
        if (combined) product.set(combined);
        return Promise.resolve();
      }}
      onClose={onClose}
    >
      {EXAMPLES.map((example, index) => (
        <div key={index} className="pairs">
          <TextInput
            label={`Option ${index + 1}`}
            maxLength={30}
            {...draft.field(`name${index}`)}
          />
          <TextInput
            label={`Choices of option ${index + 1}`}
            placeholder={example.values}
            {...draft.field(`values${index}`)}
          />
        </div>
      ))}
      <p className="muted small">Put commas between the choices. New rows start with no stock.</p>
    </FormDialog>
  );
}
