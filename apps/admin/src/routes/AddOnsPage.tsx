import { t } from '@pallu/messages';
import { EmptyState } from '@pallu/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { EditableList } from '../components/EditableList';
import { addOnsQuery } from '../data/add-ons';
import { AddOnDialog } from '../features/catalogue/add-ons/AddOnDialog';
import { AddOnRow } from '../features/catalogue/add-ons/AddOnRow';

export function AddOnsPage(): ReactElement {
  return (
    <EditableList
      title={t('Add-ons')}
      description={t('Extra work that a shopper can ask for with a piece.')}
      addition={t('New add-on')}
      query={useQuery(addOnsQuery)}
      empty={
        <EmptyState
          title={t('No add-ons yet')}
          description={t(
            'Offer fall and pico, tassels or blouse stitching, each at its own price.',
          )}
        />
      }
      row={(addOn, edit) => <AddOnRow key={addOn._id} addOn={addOn} onEdit={edit} />}
      dialog={(addOn, close) => <AddOnDialog addOn={addOn} onClose={close} />}
    />
  );
}
