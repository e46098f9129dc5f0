import { counted, formatDateTime } from '@pallu/rules';
import type { LotSummary } from '@pallu/sdk/admin';
import { Tag } from '@pallu/ui';
import type { ReactElement } from 'react';
import { Row } from '../../../components/Rows';
import { paths } from '../../../data/paths';
import { dotted } from '../../../data/words';

const STATES = {
  draft: <Tag>Draft</Tag>,
  scheduled: <Tag tone="info">Scheduled</Tag>,
  open: <Tag tone="good">Open</Tag>,
  withdrawn: <Tag>Withdrawn</Tag>,
};

export function LotRow({ lot }: { lot: LotSummary }): ReactElement {
  return (
    <Row
      title={lot.title || 'Untitled lot'}
      to={paths.lot(lot._id)}
      picture={lot.image}
      aside={STATES[lot.status]}
    >
      {dotted(counted(lot.pieceCount, 'piece'), formatDateTime(lot.opensAt ?? lot.createdAt))}
    </Row>
  );
}
