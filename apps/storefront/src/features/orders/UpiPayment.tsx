import { Button, Input, TextInput } from '@mantine/core';
import { t } from '@pallu/messages';
import type { OrderDetail } from '@pallu/sdk';
import { FormError, useForm } from '@pallu/ui';
import { type ReactElement, useState } from 'react';
import { useRupees } from '../../data/currency';
import { giveUpiReference, giveUpiScreenshot } from '../../data/orders';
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
  const rupees = useRupees();
  return (
    <>
      <h2>{t('Pay {total} by UPI', { total: rupees(total) })}</h2>
      <div className={classes.payee}>
        <img
          src={upi.qr}
          alt={t('QR code to pay {payee}', { payee: upi.payee })}
          width={184}
          height={184}
        />
        <div className="stack">
          <p>
            {t(
              'Scan the code with any UPI app. On this phone, copy the address and paste it into your app.',
            )}
          </p>
          <div>
            <p className={classes.upiAddress}>{upi.address}</p>
            <p className="muted small">{upi.payee}</p>
          </div>
          <Button variant="outline" onClick={() => void copy(upi.address, t('UPI address copied'))}>
            {t('Copy UPI Address')}
          </Button>
        </div>
      </div>
    </>
  );
}

/** NaN unless it is rupees, with or without commas. */
function readAmount(typed: string): number {
  const bare = typed.replace(/[₹\s]|,(?=\d\d)/g, '');
  return /^\d+(\.\d\d?)?$/.test(bare) ? Number(bare) : NaN;
}

interface Values {
  reference: string;
  /** Until she starts typing, it follows what the order asks for. */
  amount: string | null;
  file: File | null;
  replaces: string;
}

const BLANK: Values = { reference: '', amount: null, file: null, replaces: '' };

interface UpiPaymentProps {
  order: OrderDetail;
  /** Where to send what the order asks for now, if she is paying by UPI. */
  upi: OrderDetail['upi'];
  /** She has something else to do first. */
  waits: boolean;
}

/** Her UPI payments. It is drawn on every order, so that a change to the order never takes away what she is typing. */
export function UpiPayment({ order, upi, waits }: UpiPaymentProps): ReactElement | null {
  const rupees = useRupees();
  const { token, payNow, claims, can } = order;
  const form = useForm(BLANK);
  const [isOpen, setOpen] = useState(false);
  const { reference, file, replaces } = form.values;
  const payee = !waits && !replaces && payNow > 0 && upi;
  const wasAll = order.paymentMethod === 'upi' && order.paid === 0 && claims.length === 0;
  const amount =
    form.values.amount ?? String(payNow || (wasAll && !order.lapsedCredit ? order.total : ''));
  const asks = Boolean(payee) || isOpen;

  function start(values?: Values): void {
    form.reset(values ?? BLANK);
    setOpen(values !== undefined);
  }

  /** From here on, neither the form nor its amount follows the order. */
  function fillIn(values: Partial<Values>): void {
    form.set({ ...values, ...(form.values.amount === null && { amount }) });
    setOpen(true);
  }

  function send(): Promise<void> {
    const claim = { amount: readAmount(amount), replaces: replaces || undefined };
    return file
      ? giveUpiScreenshot(token, file, { ...claim, reference: reference.trim() })
      : giveUpiReference(token, { ...claim, reference });
  }

  if (!asks && (waits || !can.giveUpiReference)) return null;
  return (
    <section className="stack" aria-label={t('UPI payments')}>
      {claims.map((claim) => (
        <div key={claim.screenshotId ?? claim.reference} className={classes.claim}>
          <p>
            <strong>{rupees(claim.amount)}</strong>
            <br />
            <span className="muted small">
              {claim.reference && t('UPI reference {reference}', { reference: claim.reference })}
              {claim.reference && claim.screenshotId && <br />}
              {claim.screenshotId && t('Screenshot sent')}
            </span>
          </p>
          <Button
            variant="subtle"
            aria-label={t('Change {reference}', {
              reference: claim.reference || rupees(claim.amount),
            })}
            onClick={() =>
              start({
                reference: claim.reference,
                amount: String(claim.amount),
                file: null,
                replaces: claim.screenshotId ?? claim.reference,
              })
            }
          >
            {t('Change')}
          </Button>
        </div>
      ))}
      {asks ? (
        <form
          className="stack"
          {...form.props({
            check: () => ({
              reference:
                file || reference.trim()
                  ? undefined
                  : t('Please type the UPI reference, or attach a screenshot.'),
              amount:
                readAmount(amount) > 0 ? undefined : t('Please type the amount that you paid.'),
            }),
            save: send,
            onSaved() {
              start();
              // The form was long, so its going would leave her at the foot of the page.
              window.scrollTo(0, 0);
            },
          })}
        >
          {payee && <Payee upi={payee} total={payNow} />}
          <TextInput
            label={t('UPI reference')}
            description={t(
              'Once you have paid, your app shows 12 digits, called the UTR or UPI transaction ID.',
            )}
            inputWrapperOrder={['label', 'input', 'error', 'description']}
            inputMode="numeric"
            autoComplete="off"
            {...form.field('reference')}
            onChange={({ target }) => fillIn({ reference: target.value })}
          />
          <Input.Wrapper
            id="upi-screenshot"
            label={t('Or attach a screenshot of the payment')}
            description={t('Only the shop can see it.')}
            inputWrapperOrder={['label', 'input', 'error', 'description']}
            error={form.faults.file}
          >
            <input
              id="upi-screenshot"
              name="file"
              className={classes.photoInput}
              type="file"
              accept="image/*"
              onChange={({ target }) => {
                // With the reference, so that a complaint that it is missing goes.
                fillIn({ reference, file: target.files?.[0] ?? file });
                target.value = '';
              }}
            />
            {file && (
              <div className={classes.claim}>
                <span className={classes.fileName}>{file.name}</span>
                <Button variant="subtle" onClick={() => form.set({ file: null })}>
                  {t('Remove')}
                </Button>
              </div>
            )}
          </Input.Wrapper>
          <TextInput
            label={t('Amount you paid (₹)')}
            name="amount"
            inputMode="decimal"
            autoComplete="off"
            aria-required
            value={amount}
            error={form.faults.amount}
            onChange={({ target }) => form.set({ amount: target.value })}
          />
          <FormError message={form.failure} />
          <Button type="submit" loading={form.saving}>
            {replaces ? t('Save Changes') : 'I Have Paid'}
          </Button>
          {!payee && (
            <Button variant="subtle" onClick={() => start()}>
              {t('Go Back')}
            </Button>
          )}
        </form>
      ) : (
        <Button variant="outline" onClick={() => start(BLANK)}>
          {claims.length > 0 ? t('Add Another UPI Payment') : 'I Have Already Paid'}
        </Button>
      )}
    </section>
  );
}
