import { t } from '@pallu/messages';
import { formatDateTime } from '@pallu/rules';
import type { LotSummary } from '@pallu/sdk/admin';
import { Tag } from '@pallu/ui';
import { Row } from '@pallu/ui/office';
import type { ReactElement, ReactNode } from 'react';
import { paths } from '../../../data/paths';
import { dotted } from '../../../data/words';

function stateTags(): Record<LotSummary['status'], ReactNode> {
  return {
    draft: <Tag>{t('Draft')}</Tag>,
    scheduled: <Tag tone="info">{t('Scheduled')}</Tag>,
    open: <Tag tone="good">{t('On sale')}</Tag>,
    withdrawn: <Tag>{t('Hidden')}</Tag>,
  };
}

export function LotRow({ lot }: { lot: LotSummary }): ReactElement {
  return (
    <Row
      title={lot.title || t('Untitled lot')}
      to={paths.lot(lot._id)}
      picture={lot.image}
      aside={stateTags()[lot.status]}
    >
      {dotted(
        t('{count, plural, one {# piece} other {# pieces}}', { count: lot.pieceCount }),
        formatDateTime(lot.opensAt ?? lot.createdAt),
      )}
    </Row>
  );
}
