import { Button } from '@mantine/core';
import { msg, t } from '@pallu/messages';
import { formatDate, formatRupees } from '@pallu/rules';
import type { Earnings } from '@pallu/sdk/admin';
import { EmptyState } from '@pallu/ui';
import { Figures, Row, Sheet, useConfirm } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { LIST_PAGE_SIZE, PagedList } from '../../../components/PagedList';
import { useAction } from '../../../components/use-action';
import { oneOf } from '../../../components/use-list-params';
import { ordersBehindQuery, type Period, recostSales } from '../../../data/earnings';
import { paths } from '../../../data/paths';
import { dotted } from '../../../data/words';
import { FIGURES, GAPS, isAmount } from './figures';
import { useOpening } from '../../../components/use-opening';
import { wordPeriod } from '../../../data/periods';
import { UsualCharge } from './UsualCharge';

const CORRECTION = {
  title: msg('Use today’s costs for these sales?'),
  message: msg(
    'Each sale keeps the cost from the day it was sold. Change this only to fix a mistake.',
  ),
  action: msg('Use today’s costs'),
};

function wordRecosting(changed: number): string {
  return changed > 0
    ? t('{count, plural, one {# sale took today’s cost} other {# sales took today’s cost}}', {
        count: changed,
      })
    : t('Nothing changed. Give the products, or their lot, a cost first.');
}

/** The orders that add up to the figure in the URL. */
export function OrdersBehind({
  report,
  period,
}: {
  report: Earnings;
  period: Period;
}): ReactElement {
  const { params, close, paging } = useOpening();
  const confirm = useConfirm();
  const when = params.get('when') === 'before' ? 'before' : 'now';
  const by = (Object.keys(report.by) as (keyof Earnings['by'])[]).find(
    (name) => name === params.get('by'),
  );
  const key = params.get('key') ?? '';
  const group = by && report.by[by].find((each) => each.key === key);
  const totals = (group ?? report)[when];
  const asked = oneOf(FIGURES, params.get('figure') ?? '');
  // A charge that is wholly unknown has only its gaps behind it.
  const gap = GAPS[asked];
  const figure = gap && totals[asked] === 0 && totals[gap] > 0 ? gap : asked;

  const selection = { ...(when === 'now' ? period : report.previous), by, key };
  const query = useQuery(
    ordersBehindQuery({ ...selection, figure, page: paging.page, limit: LIST_PAGE_SIZE }),
  );
  const recost = useAction((replace: boolean) => recostSales(selection, replace), {
    done: wordRecosting,
  });
  const goodwill = figure === 'left' && !by ? (report.goodwill?.[when] ?? 0) : 0;
  const concernsCosts = ['cost', 'missingCosts', 'left'].includes(figure);

  return (
    <Sheet title={dotted(FIGURES[figure], group?.name)} onClose={close}>
      <p className="muted small">{wordPeriod(selection)}</p>
      {concernsCosts && totals.missingCosts > 0 && (
        <>
          <p>
            {t(
              'Type a cost on each product, or on its lot. Then tap the button below to use it for past sales.',
            )}
          </p>
          <Button loading={recost.busy} onClick={() => recost.run(false)}>
            {t('Fill in the missing costs')}
          </Button>
        </>
      )}
      {figure === 'missingCourier' && totals.missingCourier > 0 && (
        <UsualCharge selection={selection} parcels={totals.missingCourier} onSaved={close} />
      )}
      {goodwill !== 0 && <Figures figures={{ [t('Goodwill')]: formatRupees(-goodwill) }} />}
      <PagedList query={query} list={paging} empty={<EmptyState title={t('No orders')} />}>
        {({ _id, number, name, createdAt, value }) => (
          <Row
            key={_id}
            title={dotted(`#${number}`, name)}
            to={paths.order(_id)}
            aside={isAmount(figure) && <span className="figures">{formatRupees(value)}</span>}
          >
            {formatDate(createdAt)}
          </Row>
        )}
      </PagedList>
      {concernsCosts && totals.cost !== 0 && (
        <Button variant="subtle" onClick={() => confirm(CORRECTION, () => recost.run(true))}>
          {t('A cost was wrong')}
        </Button>
      )}
    </Sheet>
  );
}
