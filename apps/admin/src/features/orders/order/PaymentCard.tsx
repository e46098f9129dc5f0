import { Button } from '@mantine/core';
import { DOCUMENT_NAMES, formatDate, formatMoney } from '@pallu/rules';
import type { StaffOrder } from '@pallu/sdk';
import { Facts } from '@pallu/ui';
import type { ReactElement } from 'react';
import { Card } from '../../../components/Card';
import { useConfirm } from '../../../components/confirm';
import { DownloadButton } from '../../../components/DownloadButton';
import { Row, Rows } from '../../../components/Rows';
import { useAction } from '../../../components/use-action';
import { PAYMENT_METHODS } from '../../../data/order-words';
import { fetchDocument, reissueInvoices, removePayment } from '../../../data/orders';
import { dotted } from '../../../data/words';

const REFUND_STATES = { pending: 'on its way', processed: 'sent', failed: 'failed' };

const STRIKE_OUT = {
  title: 'Was it recorded in error?',
  message:
    'The amount is owed again, and the customer is told. To send money back, refund it instead.',
  action: 'Strike it out',
};

const REISSUE = {
  title: 'Issue it again?',
  message:
    'A credit note cancels what stands, and a new document takes today’s names, addresses and HSN codes.',
  action: 'Issue it again',
};

export function PaymentCard({ order }: { order: StaffOrder }): ReactElement {
  const { paymentMethod, upiReference, coupon, paid, amountDue, payments, refunds, documents } =
    order;
  const confirm = useConfirm();
  const strikeOut = useAction((id: string) => removePayment(order, id));
  const reissue = useAction(() => reissueInvoices(order), { done: 'Issued again' });
  return (
    <Card title="Payment">
      <Facts
        facts={{
          Method: paymentMethod ? PAYMENT_METHODS[paymentMethod] : 'Not chosen yet',
          Reference: payments.every(({ reference }) => reference !== upiReference) && upiReference,
          Coupon: coupon,
          Received: formatMoney(paid),
          'Still owed': amountDue > 0 && formatMoney(amountDue),
          Refunds: refunds
            .map(({ amount, status }) => `${formatMoney(amount)}, ${REFUND_STATES[status]}`)
            .join('\n'),
        }}
      />
      {payments.length > 0 && (
        <Rows>
          {payments.map(({ _id, method, amount, charged, reference, removable, createdAt }) => (
            <Row
              key={_id}
              title={dotted(formatMoney(amount), PAYMENT_METHODS[method])}
              aside={
                removable && (
                  <Button
                    variant="subtle"
                    size="compact-sm"
                    aria-label={`Strike out ${formatMoney(amount)}`}
                    onClick={() => confirm(STRIKE_OUT, () => strikeOut.run(_id))}
                  >
                    Strike out
                  </Button>
                )
              }
            >
              {dotted(
                formatDate(createdAt),
                reference,
                charged !== amount &&
                  `Razorpay charged ${formatMoney(charged)}, after ${charged < amount ? 'an offer' : 'its fee'}`,
              )}
            </Row>
          ))}
        </Rows>
      )}
      {documents.length > 0 && (
        <Rows>
          {documents.map(({ _id, kind, number, total, issuedAt }) => (
            <Row
              key={_id}
              title={`${DOCUMENT_NAMES[kind]} ${number}`}
              aside={
                <DownloadButton
                  size="compact-sm"
                  aria-label={`${DOCUMENT_NAMES[kind]} ${number} as PDF`}
                  fetchFile={() => fetchDocument(order, _id)}
                >
                  PDF
                </DownloadButton>
              }
            >
              {dotted(formatDate(issuedAt), formatMoney(total))}
            </Row>
          ))}
        </Rows>
      )}
      {order.can.reissue && (
        <div>
          <Button
            variant="subtle"
            size="compact-sm"
            loading={reissue.busy}
            onClick={() => confirm(REISSUE, reissue.run)}
          >
            Issue again with today’s details
          </Button>
        </div>
      )}
    </Card>
  );
}
