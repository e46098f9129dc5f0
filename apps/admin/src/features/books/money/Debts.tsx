import { say, t } from '@pallu/messages';
import { formatDate, formatRupees } from '@pallu/rules';
import type { Money } from '@pallu/sdk/admin';
import { Tag } from '@pallu/ui';
import { Card, Notice } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useOpening } from '../../../components/use-opening';
import { Amount } from './Amount';
import { FigureLink } from './FigureLink';
import { Margins } from './Margins';
import { PendingSheet } from './PendingSheet';
import { StoreCredit } from './StoreCredit';
import { LISTS } from './words';

function Couriers({ money: { withCouriers, couriers } }: { money: Money }): ReactElement {
  return (
    <Card title={say(LISTS.withCouriers)}>
      <div>
        <FigureLink
          opens={{ list: 'withCouriers' }}
          title={<Amount large rupees={withCouriers.amount} />}
          note={t(
            '{count, plural, one {COD pending on # parcel} other {COD pending on # parcels}}',
            { count: withCouriers.count },
          )}
        />
        {couriers.map(({ key, name, amount, count, since, overdue }) => (
          <FigureLink
            key={key}
            opens={{ list: 'withCouriers', courier: key }}
            title={name}
            note={
              <>
                {t(
                  '{count, plural, one {# parcel, since {date}} other {# parcels, since {date}}}',
                  { count, date: formatDate(since) },
                )}{' '}
                {overdue > 0 && (
                  <Tag tone="bad">{t('{amount} overdue', { amount: formatRupees(overdue) })}</Tag>
                )}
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
    <Card title={t('You owe customers')}>
      <div>
        {count > 0 && (
          <FigureLink
            opens={{ list: 'toRefund' }}
            title={<Amount large rupees={amount} />}
            note={t(
              '{count, plural, one {To refund now, on # order} other {To refund now, on # orders}}',
              { count },
            )}
          />
        )}
        {(['afterReturn', 'refunding'] as const)
          .filter((list) => money[list].count > 0)
          .map((list) => (
            <FigureLink key={list} opens={{ list }} title={say(LISTS[list])}>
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
  const { withCouriers, withCustomers, toRefund, afterReturn, refunding, toCheck } = money;
  const owesRefunds = toRefund.count + afterReturn.count + refunding.count > 0;
  return (
    <div className="stack">
      {toCheck.count > 0 && (
        <Notice tone="warning">
          <Link {...linkTo({ list: 'toCheck' })}>
            {t(
              '{count, plural, one {Check the COD amount of # parcel.} other {Check the COD amount of # parcels.}}',
              { count: toCheck.count },
            )}
          </Link>{' '}
          {t('These figures may then change.')}
        </Notice>
      )}
      {withCouriers.count > 0 && <Couriers money={money} />}
      {withCustomers.count > 0 && (
        <Card title={say(LISTS.withCustomers)}>
          <FigureLink
            opens={{ list: 'withCustomers' }}
            title={<Amount large rupees={withCustomers.amount} />}
            note={t(
              '{count, plural, one {Not paid yet on # order} other {Not paid yet on # orders}}',
              { count: withCustomers.count },
            )}
          />
        </Card>
      )}
      {owesRefunds && <Refunds money={money} />}
      {money.resellers.length > 0 && <Margins money={money} />}
      {withCouriers.count + withCustomers.count + money.resellers.length === 0 && !owesRefunds && (
        <Card
          title={t('Nothing is pending')}
          description={t('No courier owes you, and you owe no refund.')}
        />
      )}
      {money.credit.count > 0 && <StoreCredit credit={money.credit} />}
      {params.has('list') && <PendingSheet money={money} />}
    </div>
  );
}
