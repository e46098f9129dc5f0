import { t } from '@pallu/messages';
import { EmptyState } from '@pallu/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { EditableList } from '../components/EditableList';
import { collectionsQuery } from '../data/collections';
import { CollectionDialog } from '../features/catalogue/collections/CollectionDialog';
import { CollectionRow } from '../features/catalogue/collections/CollectionRow';

export function CollectionsPage(): ReactElement {
  return (
    <EditableList
      title={t('Collections')}
      description={t('Pieces from any category under one link, in the menu and on the home page.')}
      addition={t('New collection')}
      query={useQuery(collectionsQuery)}
      empty={
        <EmptyState
          title={t('No collections yet')}
          description={t('Make one for a festival, a colour or a budget.')}
        />
      }
      row={(collection, edit) => (
        <CollectionRow key={collection._id} collection={collection} onEdit={edit} />
      )}
      dialog={(collection, close) => <CollectionDialog collection={collection} onClose={close} />}
    />
  );
}
