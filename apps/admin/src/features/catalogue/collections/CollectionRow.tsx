import { t } from '@pallu/messages';
import { formatDate } from '@pallu/rules';
import type { Collection } from '@pallu/sdk';
import { Tag } from '@pallu/ui';
import { Row, RowButtons, useConfirm } from '@pallu/ui/office';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useAction } from '../../../components/use-action';
import { config } from '../../../data/client';
import { collectionPath, deleteCollection } from '../../../data/collections';
import { paths } from '../../../data/paths';
import { dotted } from '../../../data/words';

function stateTags(): Record<Collection['state'], ReactNode> {
  return {
    scheduled: <Tag tone="info">{t('Scheduled')}</Tag>,
    open: null,
    ended: <Tag>{t('Ended')}</Tag>,
  };
}

export function CollectionRow({
  collection,
  onEdit,
}: {
  collection: Collection;
  onEdit: () => void;
}): ReactElement {
  const { _id, title, image, state, count, rule, startsOn, endsOn } = collection;
  const confirm = useConfirm();
  const remove = useAction(() => deleteCollection(_id), { done: t('Collection deleted') });
  const question = {
    title: t('Delete “{title}”?', { title }),
    message: t('Its link stops working. Its pieces stay in the shop.'),
    action: t('Delete'),
  };
  return (
    <Row
      title={
        <>
          {title} {stateTags()[state]}
        </>
      }
      picture={image}
      aside={
        <RowButtons name={title} onEdit={onEdit} onRemove={() => confirm(question, remove.run)} />
      }
    >
      <p>
        {dotted(
          t('{count, plural, one {# piece} other {# pieces}}', { count }),
          rule && t('Fills automatically'),
          startsOn && t('From {date}', { date: formatDate(startsOn) }),
          endsOn && t('Until {date}', { date: formatDate(endsOn) }),
        )}
      </p>
      <div className="inline">
        {state === 'open' && (
          <a
            href={config.shopUrl + collectionPath(collection)}
            target="_blank"
            rel="noreferrer"
            aria-label={t('View {title}', { title })}
          >
            {t('View')}
          </a>
        )}
        {state !== 'ended' && (
          <Link to={paths.broadcastAbout('collection', _id)}>{t('Tell customers')}</Link>
        )}
      </div>
    </Row>
  );
}
