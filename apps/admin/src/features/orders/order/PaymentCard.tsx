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
import type { OpenDialog } from './dialogs';
import { DoorCashRows } from './DoorCashRows';
import { mayChooseRest } from './parcels';

const REFUND_STATES = { pending: 'on its way', processed: 'sent', failed: 'failed' };

const REMOVE = {
  title: 'Was it recorded by mistake?',
  message:
    'The amount is owed again. If it was the customer’s own payment, she is told. To send money back, use Refund.',
  action: 'Remove payment',
};

const REISSUE = {
  title: 'Issue it again?',
  message:
    'A credit note cancels what stands, and a new document takes today’s names, addresses and HSN codes.',
  action: 'Issue it again',
};

export function PaymentCard({
  order,
  onOpen,
}: {
  order: StaffOrder;
  onOpen: OpenDialog;
}): ReactElement {
  const { paymentMethod, coupon, paid, amountDue, payments, refunds, documents } = order;
  const confirm = useConfirm();
  const remove = useAction((id: string) => removePayment(order, id));
  const reissue = useAction(() => reissueInvoices(order), { done: 'Issued again' });
  return (
    <Card title="Payment">
      <Facts
        facts={{
          Method: paymentMethod ? PAYMENT_METHODS[paymentMethod] : 'Not chosen yet',
          Coupon: coupon,
          'Customer paid': formatMoney(paid),
          'Customer owes': amountDue > 0 && formatMoney(amountDue),
          Refunds: refunds
            .map(({ amount, status }) => `${formatMoney(amount)}, ${REFUND_STATES[status]}`)
            .join('\n'),
        }}
      />
      {order.restOnDelivery && order.status !== 'pending' && paid > 0 && mayChooseRest(order) && (
        <div>
          <Button variant="subtle" size="compact-sm" onClick={() => onOpen('rest')}>
            Change how the rest is paid
          </Button>
        </div>
      )}
      <DoorCashRows order={order} onOpen={onOpen} />
      {payments.length > 0 && (
        <Rows>
          {payments.map(({ _id, method, amount, charged, reference, removable, createdAt }) => (
            <Row
              key={_id}
              title={dotted(
                formatMoney(amount),
                method === 'cod' ? 'From the courier' : PAYMENT_METHODS[method],
              )}
              aside={
                removable && (
                  <Button
                    variant="subtle"
                    size="compact-sm"
                    aria-label={`Remove payment of ${formatMoney(amount)}`}
                    onClick={() => confirm(REMOVE, () => remove.run(_id))}
                  >
                    Remove payment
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
