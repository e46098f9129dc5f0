import { say, t } from '@pallu/messages';
import { formatDate, wordDeal } from '@pallu/rules';
import type { Sale } from '@pallu/sdk';
import { Tag } from '@pallu/ui';
import { Row, RowButtons, useConfirm } from '@pallu/ui/office';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { ScopeWords } from '../../../components/ScopeFields';
import { useAction } from '../../../components/use-action';
import { paths } from '../../../data/paths';
import { endPromotion } from '../../../data/promotions';

function stateTags(): Record<Sale['state'], ReactNode> {
  return {
    scheduled: <Tag tone="info">{t('Scheduled')}</Tag>,
    running: <Tag tone="good">{t('Running')}</Tag>,
    ended: <Tag>{t('Ended')}</Tag>,
  };
}

export function PromotionRow({
  promotion,
  onEdit,
}: {
  promotion: Sale;
  onEdit: () => void;
}): ReactElement {
  const { _id, name, startsOn, endsOn, state } = promotion;
  const confirm = useConfirm();
  const end = useAction(() => endPromotion(_id), { done: t('Offer ended') });
  const question = {
    title: t('End “{name}”?', { name }),
    message: t('Its products go back to their regular prices now.'),
    action: t('End offer'),
  };

  return (
    <Row
      title={
        <>
          {name} {stateTags()[state]}
        </>
      }
      aside={
        state !== 'ended' && (
          <RowButtons
            name={name}
            removal="end"
            onEdit={onEdit}
            onRemove={() => confirm(question, end.run)}
          />
        )
      }
    >
      <p>
        {say(wordDeal(promotion))} · <ScopeWords scope={promotion} />
      </p>
      {t('{firstDay} to {lastDay}', {
        firstDay: formatDate(startsOn),
        lastDay: formatDate(endsOn),
      })}
      {state !== 'ended' && (
        <p>
          <Link to={paths.broadcastAbout('offer', _id)}>{t('Tell customers')}</Link>
        </p>
      )}
    </Row>
  );
}
