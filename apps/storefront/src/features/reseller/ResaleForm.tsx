import { Button, TextInput } from '@mantine/core';
import { msg, t } from '@pallu/messages';
import { checkFilled, priceFor, toPaise, toRupees } from '@pallu/rules';
import {
  AddressFields,
  BLANK_ADDRESS,
  destinationOf,
  FormError,
  LineItem,
  OrderSummary,
  PhoneField,
  QuantityStepper,
  toAddress,
  useForm,
} from '@pallu/ui';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { useCharged, useRupees } from '../../data/currency';
import { isRefusal } from '../../data/client';
import { orderPath } from '../../data/paths';
import { fetchAddressFormat, lookUpPincode } from '../../data/places';
import { type Chosen, usePlaceResale, useResaleQuote } from '../../data/reseller';
import { checkAddress, checkPhone } from '../../data/validation';

/** `onChange` is given nothing when the line is removed. */
function Line({
  line,
  onChange,
}: {
  line: Chosen;
  onChange: (line?: Chosen) => void;
}): ReactElement {
  const rupees = useRupees();
  const { image, name, code, unit, minLength, lengthStep, variants } = line.piece;
  const { price = 0, stock = 1 } = variants.find(({ _id }) => _id === line.variantId) ?? {};
  return (
    <LineItem
      image={image}
      name={name}
      notes={[code]}
      amount={rupees(priceFor(price, line.quantity))}
    >
      {variants.length > 1 && (
        <select
          className="plain-input"
          aria-label={name}
          value={line.variantId}
          onChange={({ target }) => onChange({ ...line, variantId: target.value })}
        >
          {variants.map(({ _id, title }) => (
            <option key={_id} value={_id}>
              {title}
            </option>
          ))}
        </select>
      )}
      <QuantityStepper
        label={t('Quantity')}
        value={line.quantity}
        max={stock}
        min={minLength}
        step={lengthStep}
        unit={unit}
        onChange={(quantity) => onChange({ ...line, quantity })}
      />
      <button type="button" className="text-action" onClick={() => onChange()}>
        {t('Remove')}
      </button>
    </LineItem>
  );
}

interface ResaleFormProps {
  token: string;
  lines: Chosen[];
  onChange: (lines: Chosen[]) => void;
  onAddMore: () => void;
}

export function ResaleForm({ token, lines, onChange, onAddMore }: ResaleFormProps): ReactElement {
  const charged = useCharged();
  const rupees = useRupees();
  const form = useForm({ userName: '', userPhone: '', collectAmount: '', ...BLANK_ADDRESS });
  const placeResale = usePlaceResale(token);
  const navigate = useNavigate();
  const { userName, userPhone } = form.values;
  const typed = form.values.collectAmount.replace(/[₹,\s]/g, '');
  const collectAmount = /^\d+(\.\d\d?)?$/.test(typed) ? Number(typed) : undefined;
  const cartItems = lines.map(({ piece, ...line }) => ({ id: piece._id, ...line }));
  // Any amount to collect gives the same price, so it is not asked again at each digit.
  const {
    data: quote,
    error,
    refetch,
  } = useResaleQuote(token, {
    cartItems,
    address: destinationOf(form.values),
    collectAmount: collectAmount === 0 ? 0 : 1,
  });
  const margin = quote && collectAmount ? toPaise(collectAmount) - toPaise(quote.total) : -1;

  return (
    <form
      className="stack"
      {...form.props({
        check: (values) => ({
          userName: checkFilled(userName, msg('name')),
          userPhone: checkPhone(userPhone),
          ...checkAddress(values),
          collectAmount:
            collectAmount === undefined ? t('Please type a number, 0 or more.') : undefined,
        }),
        save: (values) => {
          const buyer = { userName, userPhone, address: toAddress(values) };
          const request = { ...buyer, cartItems, collectAmount, expectedTotal: quote?.total };
          return placeResale(request).catch((failure: unknown) => {
            if (isRefusal(failure)) void refetch();
            throw failure;
          });
        },
        explain: (failure) =>
          isRefusal(failure) && failure.code === 'key_reused'
            ? t('An earlier try placed this order. Please reload the page to see it.')
            : failure.message,
        onSaved: (order) => void navigate(orderPath(order.token)),
      })}
    >
      <div>
        {lines.map((line, index) => (
          <Line
            key={index}
            line={line}
            onChange={(changed) =>
              onChange(lines.flatMap((each) => (each === line ? (changed ?? []) : each)))
            }
          />
        ))}
      </div>
      <Button variant="outline" onClick={onAddMore}>
        {t('Add another piece')}
      </Button>
      <h2>{t('Your buyer')}</h2>
      <TextInput label={t('Name')} autoComplete="off" aria-required {...form.field('userName')} />
      <PhoneField label={t('Phone')} {...form.field('userPhone')} />
      <AddressFields form={form} lookUp={lookUpPincode} formatOf={fetchAddressFormat} />
      <TextInput
        label={t('Amount to collect')}
        description={t('What your buyer pays at the door. Type 0 to pay for it yourself.')}
        inputMode="decimal"
        autoComplete="off"
        aria-required
        {...form.field('collectAmount')}
      />
      {!error && (
        <OrderSummary totals={quote} taxIncluded={quote?.taxIncluded} currency={charged} />
      )}
      {margin >= 0 && (
        <p className="notice">
          {t('Your margin is {amount}.', { amount: rupees(toRupees(margin)) })}
        </p>
      )}
      <FormError message={form.failure ?? error?.message} />
      <Button type="submit" loading={form.saving} disabled={!quote && !error}>
        {t('Place Order')}
      </Button>
    </form>
  );
}
