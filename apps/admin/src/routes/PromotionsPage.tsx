import { t } from '@pallu/messages';
import { EmptyState } from '@pallu/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { EditableList } from '../components/EditableList';
import { promotionsQuery } from '../data/promotions';
import { PromotionDialog } from '../features/checkout/promotions/PromotionDialog';
import { PromotionRow } from '../features/checkout/promotions/PromotionRow';

export function PromotionsPage(): ReactElement {
  return (
    <EditableList
      title={t('Offers')}
      description={t('Prices drop and come back by themselves, on the days that you set.')}
      addition={t('New offer')}
      query={useQuery(promotionsQuery)}
      empty={
        <EmptyState
          title={t('No offers yet')}
          description={t('Plan one for a festival, for a whole category or a few pieces.')}
        />
      }
      row={(promotion, edit) => (
        <PromotionRow key={promotion._id} promotion={promotion} onEdit={edit} />
      )}
      dialog={(promotion, close) => <PromotionDialog promotion={promotion} onClose={close} />}
    />
  );
}
