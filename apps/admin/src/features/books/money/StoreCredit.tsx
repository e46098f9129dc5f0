import { t } from '@pallu/messages';
import type { Money } from '@pallu/sdk/admin';
import { EmptyState } from '@pallu/ui';
import { Card, Row, Sheet } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { LIST_PAGE_SIZE, PagedList } from '../../../components/PagedList';
import { useOpening } from '../../../components/use-opening';
import { customersQuery, nameOf } from '../../../data/customers';
import { paths } from '../../../data/paths';
import { Amount } from './Amount';
import { FigureLink } from './FigureLink';

function HoldersSheet({ owed }: { owed: number }): ReactElement {
  const { close, paging } = useOpening();
  const query = useQuery(
    customersQuery({ credit: true, page: paging.page, limit: LIST_PAGE_SIZE }),
  );
  return (
    <Sheet title={t('Store credit')} onClose={close}>
      <Amount large rupees={owed} />
      <PagedList query={query} list={paging} empty={<EmptyState title={t('Nothing is pending')} />}>
        {(customer) => (
          <Row
            key={customer._id}
            title={nameOf(customer)}
            to={paths.customer(customer._id)}
            aside={<Amount rupees={customer.credit} />}
          >
            {customer.phone || customer.email}
          </Row>
        )}
      </PagedList>
    </Sheet>
  );
}

export function StoreCredit({ credit: { amount, count } }: Pick<Money, 'credit'>): ReactElement {
  const { params } = useOpening();
  return (
    <Card title={t('Store credit')}>
      <FigureLink
        opens={{ credit: 'true' }}
        title={<Amount large rupees={amount} />}
        note={t('{count, plural, one {Owed to # customer} other {Owed to # customers}}', { count })}
      />
      {params.has('credit') && <HoldersSheet owed={amount} />}
    </Card>
  );
}
