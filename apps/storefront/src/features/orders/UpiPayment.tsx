import { Button, TextInput } from '@mantine/core';
import { checkFilled, formatMoney } from '@pallu/rules';
import type { OrderDetail } from '@pallu/sdk';
import { FormError, useForm } from '@pallu/ui';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { giveUpiReference } from '../../data/orders';
import { copy } from './copy';
import classes from './Orders.module.css';

/** There is no tap-to-pay link, because UPI apps refuse one to a personal UPI id. */
function Payee({
  upi,
  total,
}: {
  upi: NonNullable<OrderDetail['upi']>;
  total: number;
}): ReactElement {
  return (
    <>
      <h2>Pay {formatMoney(total)} by UPI</h2>
      <div className={classes.payee}>
        <img src={upi.qr} alt={`QR code to pay ${upi.payee}`} width={184} height={184} />
        <div className="stack">
          <p>
            Scan the code with any UPI app. On this phone, copy the address and paste it into your
            app.
          </p>
          <div>
            <p className={classes.upiAddress}>{upi.address}</p>
            <p className="muted small">{upi.payee}</p>
          </div>
          <Button variant="outline" onClick={() => void copy(upi.address, 'UPI address copied')}>
            Copy UPI Address
          </Button>
        </div>
      </div>
    </>
  );
}

export function UpiPayment({
  order: { token, upi, payNow, paymentStatus, upiReference: latest },
}: {
  order: OrderDetail;
}): ReactElement {
  const upiReference = paymentStatus === 'submitted' ? latest : null;
  const form = useForm({ reference: upiReference ?? '' });
  const toPay = paymentStatus === 'pending' || paymentStatus === 'due';
  const [asking, setAsking] = useState(toPay);
  const { mutateAsync } = useMutation({
    mutationFn: (reference: string) => giveUpiReference(token, reference),
  });

  if (!asking) {
    return (
      <Button variant="outline" onClick={() => setAsking(true)}>
        {upiReference ? 'Correct the UPI Reference' : 'I Have Already Paid'}
      </Button>
    );
  }
  return (
    <form
      className="stack"
      {...form.props({
        check: ({ reference }) => ({ reference: checkFilled(reference, 'UPI reference') }),
        save: ({ reference }) => mutateAsync(reference),
      })}
    >
      {toPay && upi && <Payee upi={upi} total={payNow} />}
      <TextInput
        label="UPI reference"
        description="Once you have paid, your app shows 12 digits, called the UTR or UPI transaction ID."
        inputWrapperOrder={['label', 'input', 'error', 'description']}
        inputMode="numeric"
        autoComplete="off"
        aria-required
        {...form.field('reference')}
      />
      <FormError message={form.failure} />
      <Button type="submit" loading={form.saving}>
        I Have Paid
      </Button>
    </form>
  );
}
