import { formatDate } from '@pallu/rules';
import type { Sale } from '@pallu/sdk';
import { Tag } from '@pallu/ui';
import type { ReactElement } from 'react';
import { useConfirm } from '../../../components/confirm';
import { RowButtons } from '../../../components/RowButtons';
import { Row } from '../../../components/Rows';
import { ScopeWords } from '../../../components/ScopeFields';
import { useAction } from '../../../components/use-action';
import { endPromotion } from '../../../data/promotions';

const STATES = {
  scheduled: <Tag tone="info">Scheduled</Tag>,
  running: <Tag tone="good">Running</Tag>,
  ended: <Tag>Ended</Tag>,
};

export function PromotionRow({
  promotion,
  onEdit,
}: {
  promotion: Sale;
  onEdit: () => void;
}): ReactElement {
  const { _id, name, percent, startsOn, endsOn, state } = promotion;
  const confirm = useConfirm();
  const end = useAction(() => endPromotion(_id), { done: 'Sale ended' });
  const question = {
    title: `End “${name}”?`,
    message: 'Its products go back to their regular prices now.',
    action: 'End sale',
  };

  return (
    <Row
      title={
        <>
          {name} {STATES[state]}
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
        {percent}% off <ScopeWords scope={promotion} />
      </p>
      {formatDate(startsOn)} to {formatDate(endsOn)}
    </Row>
  );
}
