import { t } from '@pallu/messages';
import { formatRupees } from '@pallu/rules';
import type { Customer } from '@pallu/sdk';
import { Tag } from '@pallu/ui';
import { Row } from '@pallu/ui/office';
import type { ReactElement, ReactNode } from 'react';
import { nameOf } from '../data/customers';
import { dotted } from '../data/words';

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
      aside={aside ?? <span className="figures">{formatRupees(spent)}</span>}
    >
      <p className="written">
        {dotted(
          phone || email,
          t('{count, plural, one {# order} other {# orders}}', { count: orderCount }),
        )}
      </p>
      {(refusals > 0 || prepaidOnly || blocked) && (
        <div className="inline">
          {refusals > 0 && <Tag tone="bad">{t('{count} RTO', { count: refusals })}</Tag>}
          {prepaidOnly && <Tag tone="warning">{t('Prepaid only')}</Tag>}
          {blocked && <Tag tone="bad">{t('Blocked')}</Tag>}
        </div>
      )}
      {children}
    </Row>
  );
}
