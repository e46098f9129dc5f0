import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import type { CustomerDetail } from '@pallu/sdk';
import { EmptyState } from '@pallu/ui';
import { Rows, SearchBox, Sheet } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { CustomerRow } from '../../../components/CustomerRow';
import { Loaded } from '../../../components/Loaded';
import { useAction } from '../../../components/use-action';
import { customersQuery, mergeCustomers, nameOf } from '../../../data/customers';

interface MergeSheetProps {
  customer: CustomerDetail;
  onClose: () => void;
}

export function MergeSheet({ customer, onClose }: MergeSheetProps): ReactElement {
  const [q, setQ] = useState(customer.name || customer.email);
  const query = useQuery(customersQuery({ q, limit: 8 }));
  const merge = useAction((id: string) => mergeCustomers(customer._id, id), { done: t('Merged') });

  return (
    <Sheet title={t('Merge into {name}', { name: nameOf(customer) })} onClose={onClose}>
      <p className="muted">
        {t(
          'The other record’s orders, note and limits join this one. You can separate them again.',
        )}
      </p>
      <SearchBox placeholder={t('Phone, name or email')} value={q} onSearch={setQ} />
      <Loaded query={query}>
        {({ items }) => {
          const others = items.filter(({ _id }) => _id !== customer._id);
          if (others.length === 0) return <EmptyState title={t('No other customer matches')} />;
          return (
            <Rows>
              {others.map((other) => (
                <CustomerRow
                  key={other._id}
                  customer={other}
                  aside={
                    <Button
                      variant="outline"
                      size="compact-sm"
                      aria-label={t('Merge {name}', { name: other.phone || other.email })}
                      disabled={merge.busy}
                      onClick={() => merge.run(other._id, onClose)}
                    >
                      {t('Merge')}
                    </Button>
                  }
                />
              ))}
            </Rows>
          );
        }}
      </Loaded>
    </Sheet>
  );
}
