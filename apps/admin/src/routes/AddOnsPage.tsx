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
      title="Add-ons"
      description="Extra work that a shopper can ask for with a piece."
      addition="New add-on"
      query={useQuery(addOnsQuery)}
      empty={
        <EmptyState
          title="No add-ons yet"
          description="Offer fall and pico, tassels or blouse stitching, each at its own price."
        />
      }
      row={(addOn, edit) => <AddOnRow key={addOn._id} addOn={addOn} onEdit={edit} />}
      dialog={(addOn, close) => <AddOnDialog addOn={addOn} onClose={close} />}
    />
  );
}
