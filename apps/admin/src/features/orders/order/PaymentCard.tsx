import { Button } from '@mantine/core';
import { msg, say, t } from '@pallu/messages';
import { DOCUMENT_NAMES, formatDate, formatRupees } from '@pallu/rules';
import type { StaffOrder } from '@pallu/sdk';
import { Facts } from '@pallu/ui';
import { Card, Row, Rows, useConfirm } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { DownloadButton } from '../../../components/DownloadButton';
import { Screenshot } from '../../../components/Screenshot';
import { useAction } from '../../../components/use-action';
import { PAYMENT_METHODS } from '../../../data/order-words';
import { fetchDocument, reissueInvoices, removePayment } from '../../../data/orders';
import { dotted } from '../../../data/words';
import type { OpenDialog } from './dialogs';
import { DoorCashRows } from './DoorCashRows';
import { mayChooseRest } from './parcels';

function wordRefund({ amount: rupees, status, toCredit }: StaffOrder['refunds'][number]): string {
  const amount = formatRupees(rupees);
  if (toCredit) return t('{amount} kept as store credit', { amount });
  if (status === 'pending') return t('{amount}, on its way', { amount });
  return status === 'failed' ? t('{amount}, failed', { amount }) : t('{amount}, sent', { amount });
}

const REMOVE = {
  title: msg('Was it recorded by mistake?'),
  message: msg(
    'The amount is owed again. If it was the customer’s own payment, she is told. To send money back, use Refund.',
  ),
  action: msg('Remove payment'),
};

const REISSUE = {
  title: msg('Issue it again?'),
  message: msg(
    'A credit note cancels the old bill, and a new bill uses today’s names, addresses and HSN codes.',
  ),
  action: msg('Issue it again'),
};

export function PaymentCard({
  order,
  onOpen,
}: {
  order: StaffOrder;
  onOpen: OpenDialog;
}): ReactElement {
  const { paymentMethod, coupon, paid, amountDue, payments, refunds, documents } = order;
  const { notReceived = [] } = order;
  const confirm = useConfirm();
  const remove = useAction((id: string) => removePayment(order, id));
  const reissue = useAction(() => reissueInvoices(order), { done: t('Issued again') });
  return (
    <Card title={t('Payment')}>
      <Facts
        facts={{
          [t('Method')]: paymentMethod ? say(PAYMENT_METHODS[paymentMethod]) : t('Not chosen yet'),
          [t('Coupon')]: coupon,
          [t('Customer paid')]: formatRupees(paid),
          [t('Customer owes')]: amountDue > 0 && formatRupees(amountDue),
          [t('Refunds')]: refunds.map(wordRefund).join('\n'),
        }}
      />
      {order.restOnDelivery && order.status !== 'pending' && paid > 0 && mayChooseRest(order) && (
        <div>
          <Button variant="subtle" size="compact-sm" onClick={() => onOpen('rest')}>
            {t('Change how the rest is paid')}
          </Button>
        </div>
      )}
      <DoorCashRows order={order} onOpen={onOpen} />
      {payments.length > 0 && (
        <Rows>
          {payments.map(
            ({ _id, method, amount, charged, reference, screenshotId, removable, createdAt }) => (
              <Row
                key={_id}
                title={dotted(
                  formatRupees(amount),
                  method === 'cod' ? t('From the courier') : PAYMENT_METHODS[method],
                )}
                aside={
                  removable && (
                    <Button
                      variant="subtle"
                      size="compact-sm"
                      aria-label={t('Remove payment of {amount}', { amount: formatRupees(amount) })}
                      onClick={() => confirm(REMOVE, () => remove.run(_id))}
                    >
                      {t('Remove payment')}
                    </Button>
                  )
                }
              >
                {dotted(
                  formatDate(createdAt),
                  reference,
                  charged !== amount &&
                    (charged < amount
                      ? t('Razorpay charged {amount}, after an offer', {
                          amount: formatRupees(charged),
                        })
                      : t('Razorpay charged {amount}, with its fee', {
                          amount: formatRupees(charged),
                        })),
                )}
                {screenshotId && <Screenshot id={screenshotId} amount={amount} plain />}
              </Row>
            ),
          )}
        </Rows>
      )}
      {notReceived.length > 0 && (
        <Rows>
          {notReceived.map(({ screenshotId, amount }) => (
            <Row
              key={screenshotId}
              title={dotted(formatRupees(amount), t('Not received'))}
              aside={<Screenshot id={screenshotId} amount={amount} plain />}
            />
          ))}
        </Rows>
      )}
      {documents.length > 0 && (
        <Rows>
          {documents.map(({ _id, kind, number, total, issuedAt }) => (
            <Row
              key={_id}
              title={`${say(DOCUMENT_NAMES[kind])} ${number}`}
              aside={
                <DownloadButton
                  size="compact-sm"
                  aria-label={t('{title} as PDF', {
                    title: `${say(DOCUMENT_NAMES[kind])} ${number}`,
                  })}
                  fetchFile={() => fetchDocument(order, _id)}
                >
                  {t('PDF')}
                </DownloadButton>
              }
            >
              {dotted(formatDate(issuedAt), formatRupees(total))}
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
            {t('Issue again with today’s details')}
          </Button>
        </div>
      )}
    </Card>
  );
}
