import { counted, formatDate } from '@pallu/rules';
import type { Collection } from '@pallu/sdk';
import { Tag } from '@pallu/ui';
import type { ReactElement } from 'react';
import { useConfirm } from '../../../components/confirm';
import { RowButtons } from '../../../components/RowButtons';
import { Row } from '../../../components/Rows';
import { useAction } from '../../../components/use-action';
import { config } from '../../../data/client';
import { collectionPath, deleteCollection } from '../../../data/collections';
import { dotted } from '../../../data/words';

const STATES = { scheduled: <Tag tone="info">Scheduled</Tag>, open: null, ended: <Tag>Ended</Tag> };

export function CollectionRow({
  collection,
  onEdit,
}: {
  collection: Collection;
  onEdit: () => void;
}): ReactElement {
  const { _id, title, image, state, count, rule, startsOn, endsOn } = collection;
  const confirm = useConfirm();
  const remove = useAction(() => deleteCollection(_id), { done: 'Collection deleted' });
  const question = {
    title: `Delete “${title}”?`,
    message: 'Its link stops working. Its pieces stay in the shop.',
    action: 'Delete',
  };
  return (
    <Row
      title={
        <>
          {title} {STATES[state]}
        </>
      }
      picture={image}
      aside={
        <RowButtons name={title} onEdit={onEdit} onRemove={() => confirm(question, remove.run)} />
      }
    >
      <p>
        {dotted(
          counted(count, 'piece'),
          rule && 'fills itself',
          startsOn && `from ${formatDate(startsOn)}`,
          endsOn && `until ${formatDate(endsOn)}`,
        )}
      </p>
      {state === 'open' && (
        <a
          href={config.shopUrl + collectionPath(collection)}
          target="_blank"
          rel="noreferrer"
          aria-label={`View ${title}`}
        >
          View
        </a>
      )}
    </Row>
  );
}
