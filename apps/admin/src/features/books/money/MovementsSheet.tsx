import { msg, type Phrase, say, t } from '@pallu/messages';
import { formatDateTime, formatRupees } from '@pallu/rules';
import type { Money, MoneyMovement } from '@pallu/sdk/admin';
import { EmptyState, Tag } from '@pallu/ui';
import { Chips, Row, Sheet } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { LIST_PAGE_SIZE, PagedList } from '../../../components/PagedList';
import { oneOf } from '../../../components/use-list-params';
import { useOpening } from '../../../components/use-opening';
import { movementsQuery } from '../../../data/money';
import { paths } from '../../../data/paths';
import { wordPeriod } from '../../../data/periods';
import { dotted } from '../../../data/words';
import { Amount } from './Amount';
import { FIGURES, WAYS } from './words';

const ONE_OF: Record<MoneyMovement['way'], Phrase> = {
  online: msg('Online'),
  upi: msg('UPI'),
  cash: msg('Cash'),
  courier: msg('From the courier'),
  refunds: msg('Refund'),
  margins: msg('Margin'),
};

function MovementRow({ movement }: { movement: MoneyMovement }): ReactElement {
  const { orderId, number, name, way, amount, state, courier, reference, createdAt } = movement;
  const { customerId } = movement;
  return (
    <Row
      title={dotted(number === null ? t('Store credit') : `#${number}`, name)}
      to={orderId ? paths.order(orderId) : customerId ? paths.customer(customerId) : undefined}
      aside={<Amount moved={state !== 'removed'} rupees={amount} />}
    >
      <div>{dotted(courier ? t('From {courier}', { courier }) : ONE_OF[way], reference)}</div>
      <div>{formatDateTime(createdAt)}</div>
      {state === 'removed' && <Tag tone="warning">{t('Removed later')}</Tag>}
      {state === 'undoing' && (
        <Tag tone="bad">
          {way === 'refunds' && orderId ? t('Refund failed') : t('Payment removed')}
        </Tag>
      )}
    </Row>
  );
}

/** The payments and refunds that add up to the figure in the URL. */
export function MovementsSheet({ money }: { money: Money }): ReactElement {
  const { params, close, narrow, paging } = useOpening();
  const figure = oneOf(FIGURES, params.get('figure') ?? '');
  const day = money.days.find((each) => each.day === params.get('day'));
  const flow = day ?? money.total;
  const period = { from: day?.day ?? money.from, to: day?.day ?? money.to };
  const query = useQuery(
    movementsQuery({ ...period, figure, page: paging.page, limit: LIST_PAGE_SIZE }),
  );
  const ways = WAYS.filter((way) => flow[way] !== 0);
  const chips = Object.fromEntries([
    ['net', t('All')] as const,
    ...ways.map((way) => [way, `${say(FIGURES[way])} ${formatRupees(flow[way])}`] as const),
  ]);

  return (
    <Sheet title={day ? wordPeriod(period) : say(FIGURES[figure])} onClose={close}>
      <div>
        <Amount large moved rupees={flow[figure]} />
        {!day && <p className="muted small">{wordPeriod(period)}</p>}
      </div>
      {day && ways.length > 1 && (
        <Chips<string>
          wraps
          label={t('Way of paying')}
          options={chips}
          value={figure}
          onChange={(next) => narrow({ figure: next })}
        />
      )}
      <PagedList query={query} list={paging} empty={<EmptyState title={t('No payments')} />}>
        {(movement) => <MovementRow key={movement._id} movement={movement} />}
      </PagedList>
    </Sheet>
  );
}
