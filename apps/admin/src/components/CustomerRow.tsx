import { counted, formatMoney } from '@pallu/rules';
import type { Customer } from '@pallu/sdk';
import { Tag } from '@pallu/ui';
import type { ReactElement, ReactNode } from 'react';
import { nameOf } from '../data/customers';
import { dotted } from '../data/words';
import { Row } from './Rows';

interface CustomerRowProps {
  customer: Customer;
  /** In place of the name, as for a link. */
  title?: ReactNode;
  /** In place of what was spent. */
  aside?: ReactNode;
  children?: ReactNode;
}

export function CustomerRow({ customer, title, aside, children }: CustomerRowProps): ReactElement {
  const { phone, email, orderCount, spent, refusals, prepaidOnly, blocked } = customer;
  return (
    <Row
      title={title ?? nameOf(customer)}
      aside={aside ?? <span className="figures">{formatMoney(spent)}</span>}
    >
      <p className="written">{dotted(phone || email, counted(orderCount, 'order'))}</p>
      {(refusals > 0 || prepaidOnly || blocked) && (
        <div className="inline">
          {refusals > 0 && <Tag tone="bad">{counted(refusals, 'refusal')}</Tag>}
          {prepaidOnly && <Tag tone="warning">Prepaid only</Tag>}
          {blocked && <Tag tone="bad">Blocked</Tag>}
        </div>
      )}
      {children}
    </Row>
  );
}
