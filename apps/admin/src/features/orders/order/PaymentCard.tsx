import { formatDate, formatMoney } from '@pallu/rules';
import type { StaffOrder } from '@pallu/sdk';
import { Facts } from '@pallu/ui';
import type { ReactElement } from 'react';
import { Card } from '../../../components/Card';
import { DownloadButton } from '../../../components/DownloadButton';
import { Row, Rows } from '../../../components/Rows';
import { PAYMENT_METHODS } from '../../../data/order-words';
import { fetchDocument } from '../../../data/orders';
import { dotted } from '../../../data/words';

const DOCUMENTS = { invoice: 'Invoice', receipt: 'Receipt', 'credit-note': 'Credit note' };
const REFUND_STATES = { pending: 'on its way', processed: 'sent', failed: 'failed' };

export function PaymentCard({ order }: { order: StaffOrder }): ReactElement {
  const { paymentMethod, upiReference, coupon, paid, amountDue, refunds, documents } = order;
  return (
    <Card title="Payment">
      <Facts
        facts={{
          Method: paymentMethod ? PAYMENT_METHODS[paymentMethod] : 'Not chosen yet',
          Reference: upiReference,
          Coupon: coupon,
          Received: formatMoney(paid),
          'Still owed': amountDue > 0 && formatMoney(amountDue),
          Refunds: refunds
            .map(({ amount, status }) => `${formatMoney(amount)}, ${REFUND_STATES[status]}`)
            .join('\n'),
        }}
      />
      {documents.length > 0 && (
        <Rows>
          {documents.map(({ _id, kind, number, total, issuedAt }) => (
            <Row
              key={_id}
              title={`${DOCUMENTS[kind]} ${number}`}
              aside={
                <DownloadButton
                  size="compact-sm"
                  aria-label={`${DOCUMENTS[kind]} ${number} as PDF`}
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
    </Card>
  );
}
