import { counted, formatDate, formatRupees } from '@pallu/rules';
import type { Money } from '@pallu/sdk/admin';
import { Tag } from '@pallu/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Card } from '../../../components/Card';
import { Notice } from '../../../components/Notice';
import { useOpening } from '../../../components/use-opening';
import { Amount } from './Amount';
import { FigureLink } from './FigureLink';
import { PendingSheet } from './PendingSheet';
import { LISTS } from './words';

function Couriers({ money: { withCouriers, couriers } }: { money: Money }): ReactElement {
  return (
    <Card title={LISTS.withCouriers}>
      <div>
        <FigureLink
          opens={{ list: 'withCouriers' }}
          title={<Amount large rupees={withCouriers.amount} />}
          note={`COD pending on ${counted(withCouriers.count, 'parcel')}`}
        />
        {couriers.map(({ key, name, amount, count, since, overdue }) => (
          <FigureLink
            key={key}
            opens={{ list: 'withCouriers', courier: key }}
            title={name}
            note={
              <>
                {counted(count, 'parcel')}, since {formatDate(since)}{' '}
                {overdue > 0 && <Tag tone="bad">{formatRupees(overdue)} overdue</Tag>}
              </>
            }
          >
            <Amount rupees={amount} />
          </FigureLink>
        ))}
      </div>
    </Card>
  );
}

function Refunds({ money }: { money: Money }): ReactElement {
  const { amount, count } = money.toRefund;
  return (
    <Card title="You owe customers">
      <div>
        {count > 0 && (
          <FigureLink
            opens={{ list: 'toRefund' }}
            title={<Amount large rupees={amount} />}
            note={`To refund now, on ${counted(count, 'order')}`}
          />
        )}
        {(['afterReturn', 'refunding'] as const)
          .filter((list) => money[list].count > 0)
          .map((list) => (
            <FigureLink key={list} opens={{ list }} title={LISTS[list]}>
              <Amount rupees={money[list].amount} />
            </FigureLink>
          ))}
      </div>
    </Card>
  );
}

/** Who owes what at this moment. */
export function Debts({ money }: { money: Money }): ReactElement {
  const { params, linkTo } = useOpening();
  const { withCouriers, toRefund, afterReturn, refunding, toCheck } = money;
  const owesRefunds = toRefund.count + afterReturn.count + refunding.count > 0;
  return (
    <div className="stack">
      {toCheck.count > 0 && (
        <Notice tone="warning">
          <Link {...linkTo({ list: 'toCheck' })}>
            Check the COD amount of {counted(toCheck.count, 'parcel')}.
          </Link>{' '}
          These figures may then change.
        </Notice>
      )}
      {withCouriers.count > 0 && <Couriers money={money} />}
      {owesRefunds && <Refunds money={money} />}
      {withCouriers.count === 0 && !owesRefunds && (
        <Card
          title="Nothing is pending"
          description="No courier owes you, and you owe no refund."
        />
      )}
      {params.has('list') && <PendingSheet money={money} />}
    </div>
  );
}
