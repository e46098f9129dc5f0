import { msg, say, t } from '@pallu/messages';
import { formatDate, formatRupees } from '@pallu/rules';
import type { Money } from '@pallu/sdk/admin';
import { EmptyState, Tag } from '@pallu/ui';
import { Chips, Row, Sheet } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { LIST_PAGE_SIZE, PagedList } from '../../../components/PagedList';
import { oneOf } from '../../../components/use-list-params';
import { useOpening } from '../../../components/use-opening';
import { pendingQuery } from '../../../data/money';
import { paths } from '../../../data/paths';
import { dotted } from '../../../data/words';
import { Amount } from './Amount';
import { LISTS, wordSince } from './words';

const PARCELS = { all: msg('All'), overdue: msg('Overdue') };

/** What adds up to the amount owed that the URL names. */
export function PendingSheet({ money }: { money: Money }): ReactElement {
  const { params, close, narrow, paging } = useOpening();
  const list = oneOf(LISTS, params.get('list') ?? '');
  const key = params.get('courier') ?? undefined;
  const courier = money.couriers.find((each) => each.key === key);
  const shown = oneOf(PARCELS, params.get('parcels') ?? '');
  const overdue = shown === 'overdue';
  // A courier that has paid meanwhile is no longer listed.
  const figure = key ? (courier?.[overdue ? 'overdue' : 'amount'] ?? 0) : money[list].amount;
  const query = useQuery(
    pendingQuery({ list, courier: key, overdue, page: paging.page, limit: LIST_PAGE_SIZE }),
  );

  return (
    <Sheet title={courier?.name ?? say(LISTS[list])} onClose={close}>
      {list === 'toCheck' ? (
        <p>
          {t('These orders are from before the shop’s update. Open each, and give its COD amount.')}
        </p>
      ) : (
        <Amount large rupees={figure} />
      )}
      {(overdue || Boolean(courier?.overdue)) && (
        <Chips
          label={t('Parcels')}
          options={PARCELS}
          value={shown}
          onChange={(parcels) => narrow({ parcels })}
        />
      )}
      <PagedList query={query} list={paging} empty={<EmptyState title={t('Nothing is pending')} />}>
        {({ _id, orderId, number, name, amount, since, parcel }) => (
          <Row
            key={_id}
            title={dotted(`#${number}`, name)}
            to={paths.order(orderId)}
            aside={<Amount rupees={amount} />}
          >
            <div>
              {wordSince(list, formatDate(since))}{' '}
              {parcel?.overdue && <Tag tone="bad">{t('Overdue')}</Tag>}
            </div>
            {parcel && <div>{dotted(!key && parcel.courier, parcel.trackingNumber)}</div>}
            {parcel && parcel.remitted > 0 && (
              <div>{t('Only {amount} came.', { amount: formatRupees(parcel.remitted) })}</div>
            )}
          </Row>
        )}
      </PagedList>
    </Sheet>
  );
}
