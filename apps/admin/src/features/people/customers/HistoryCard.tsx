import { t } from '@pallu/messages';
import type { CustomerDetail } from '@pallu/sdk';
import { Facts } from '@pallu/ui';
import { Card, Rows } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { Loaded } from '../../../components/Loaded';
import { Pager } from '../../../components/Pager';
import { pastOrdersQuery } from '../../../data/customers';
import { dotted } from '../../../data/words';
import { PastOrderRow } from './PastOrderRow';

const PAGE_SIZE = 10;

/** What came from the seller's former shop. Nothing, for a customer who has no such past. */
export function HistoryCard({ customer }: { customer: CustomerDetail }): ReactElement | null {
  const { _id: customerId, imported } = customer;
  const [page, setPage] = useState(1);
  const query = useQuery(pastOrdersQuery({ customerId, page, limit: PAGE_SIZE }));
  if (!imported && !query.data?.total && !query.isError) return null;
  const { email, sms, whatsApp } = imported?.accepts ?? {};

  return (
    <Card title={t('From your former shop')}>
      {imported && (
        <Facts
          facts={{
            [t('Company')]: imported.company,
            [t('Tags')]: imported.tags.join(', '),
            [t('Note')]: imported.note,
            [t('Marketing')]:
              dotted(email && t('Email'), sms && 'SMS', whatsApp && 'WhatsApp') || t('Not agreed'),
          }}
        />
      )}
      <Loaded query={query}>
        {({ items, total }) =>
          total > 0 && (
            <>
              <Rows>
                {items.map((order) => (
                  <PastOrderRow key={order._id} order={order} />
                ))}
              </Rows>
              <Pager list={{ page, setPage }} total={total} pageSize={PAGE_SIZE} />
            </>
          )
        }
      </Loaded>
    </Card>
  );
}
