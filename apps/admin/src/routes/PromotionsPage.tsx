import { EmptyState } from '@pallu/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { EditableList } from '../components/EditableList';
import { salesQuery } from '../data/promotions';
import { SaleDialog } from '../features/checkout/promotions/PromotionDialog';
import { SaleRow } from '../features/checkout/promotions/PromotionRow';

export function SalesPage(): ReactElement {
  return (
    <EditableList
      title="Sales"
      description="Prices drop and come back by themselves, on the days that you set."
      addition="New sale"
      query={useQuery(salesQuery)}
      empty={
        <EmptyState
          title="No sales yet"
          description="Plan one for a festival, for a whole category or a few pieces."
        />
      }
      row={(sale, edit) => <SaleRow key={sale._id} sale={sale} onEdit={edit} />}
      dialog={(sale, close) => <SaleDialog sale={sale} onClose={close} />}
    />
  );
}
