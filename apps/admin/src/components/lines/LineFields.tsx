import { Checkbox, TextInput } from '@mantine/core';
import { t } from '@pallu/messages';
import { formatRupees } from '@pallu/rules';
import type { AddOn, AddOnChoice } from '@pallu/sdk';
import { IconButton } from '@pallu/ui';
import { Chips, Row, Rows, StockLevel } from '@pallu/ui/office';
import { IconX } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { productAddOnsQuery } from '../../data/chat-orders';
import { dotted } from '../../data/words';
import type { Line } from './line';
import { BookedBy, isBookedOut } from './BookedBy';

interface AddOnFieldsProps {
  addOn: AddOn;
  choice: AddOnChoice | undefined;
  onChange: (choice: AddOnChoice | undefined) => void;
}

function AddOnFields({
  addOn: { _id: id, name, price, measurements },
  choice,
  onChange,
}: AddOnFieldsProps): ReactElement {
  return (
    <>
      <Checkbox
        label={`${name}, ${formatRupees(price)}`}
        checked={choice !== undefined}
        onChange={() =>
          onChange(
            choice
              ? undefined
              : { id, measurements: Object.fromEntries(measurements.map((label) => [label, ''])) },
          )
        }
      />
      {choice && measurements.length > 0 && (
        <div className="pairs">
          {measurements.map((label) => (
            <TextInput
              key={label}
              label={label}
              value={choice.measurements?.[label] ?? ''}
              onChange={({ target }) =>
                onChange({ id, measurements: { ...choice.measurements, [label]: target.value } })
              }
            />
          ))}
        </div>
      )}
    </>
  );
}

interface LineFieldsProps {
  line: Line;
  onChange: (changes: Partial<Line>) => void;
  onRemove: (() => void) | undefined;
}

export function LineFields({
  line: { product, variantId, quantity, addOns },
  onChange,
  onRemove,
}: LineFieldsProps): ReactElement {
  const { data: offered = [] } = useQuery(productAddOnsQuery(product._id));
  const byMetre = product.unit === 'metre';
  const options = Object.fromEntries(
    product.variants.filter(({ stock }) => stock > 0).map(({ _id, title }) => [_id, title]),
  );
  const price = product.variants.find(({ _id }) => _id === variantId)?.price ?? product.price;

  return (
    <div className="stack" role="group" aria-label={product.name}>
      <Rows>
        <Row
          title={product.name}
          picture={product.image}
          aside={
            <>
              {(byMetre || product.stock > 1) && (
                <TextInput
                  label={byMetre ? t('Metres') : t('Quantity')}
                  inputMode={byMetre ? 'decimal' : 'numeric'}
                  w={76}
                  value={quantity}
                  onChange={({ target }) => onChange({ quantity: target.value })}
                />
              )}
              {onRemove && (
                <IconButton label={t('Remove {name}', { name: product.name })} onClick={onRemove}>
                  <IconX size={20} />
                </IconButton>
              )}
            </>
          }
        >
          <p>{dotted(product.code, formatRupees(price))}</p>
          {isBookedOut(product) ? <BookedBy product={product} /> : <StockLevel product={product} />}
        </Row>
      </Rows>
      {product.variants.length > 1 && (
        <Chips
          label={product.optionName || t('Option')}
          options={options}
          value={variantId}
          onChange={(id) => onChange({ variantId: id })}
        />
      )}
      {offered.map((addOn) => (
        <AddOnFields
          key={addOn._id}
          addOn={addOn}
          choice={addOns.find(({ id }) => id === addOn._id)}
          onChange={(choice) =>
            onChange({
              addOns: [...addOns.filter(({ id }) => id !== addOn._id), ...(choice ? [choice] : [])],
            })
          }
        />
      ))}
    </div>
  );
}
