import { useDebouncedValue } from '@mantine/hooks';
import { t } from '@pallu/messages';
import { formatRupees, WHOLE_RUPEES } from '@pallu/rules';
import { OrderSummary } from '@pallu/ui';
import { FormDialog, MoneyInput, Notice } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { PRICING_DELAY } from '../../../../components/lines/line';
import { Loaded } from '../../../../components/Loaded';
import { OrderChoice } from '../../../../components/OrderChoice';
import { useDraft } from '../../../../components/use-draft';
import { useAttemptKey } from '../../../../data/attempt-key';
import { messageOf } from '../../../../data/errors';
import { mergeableQuery, mergeOrders, mergePreviewQuery } from '../../../../data/merging';
import { checkOptionalNumber, parseOptionalNumber } from '../../../../data/typed-values';
import { whoOwes } from '../../../../data/who-owes';
import type { OrderDialogProps } from './props';

/** It cannot be undone, so it is saved only once its result has been shown. */
export function MergeDialog({ order, onClose }: OrderDialogProps): ReactElement {
  const key = useAttemptKey();
  const others = useQuery(mergeableQuery(order._id));
  const draft = useDraft({ orderIds: [] as string[], shipping: '' });
  const { orderIds, shipping } = draft.values;
  const merge = { orderIds, shipping: parseOptionalNumber(shipping) ?? undefined };
  const [settled] = useDebouncedValue(shipping, PRICING_DELAY);
  const isComplete = orderIds.length > 0 && !checkOptionalNumber(shipping);
  const preview = useQuery({
    ...mergePreviewQuery(order._id, merge),
    enabled: isComplete && settled === shipping,
  });
  const result = isComplete ? preview.data : undefined;

  return (
    <FormDialog
      title={t('Merge into order #{number}', { number: order.number })}
      action={t('Merge orders')}
      draft={draft}
      outcome={
        <div role="status" aria-label={t('After this change')}>
          {isComplete && preview.isPending && <Notice>{t('Working out the new total…')}</Notice>}
          {isComplete && preview.isError && <Notice tone="bad">{messageOf(preview.error)}</Notice>}
          {result && (
            <Notice tone="warning">
              {t('New total {total}.', { total: formatRupees(result.total) })} {whoOwes(result)}{' '}
              {result.payable > 0 &&
                result.status !== 'pending' &&
                (result.restOnDelivery
                  ? t('The rest is on COD')
                  : t('The rest is to be paid first'))}
            </Notice>
          )}
        </div>
      }
      check={() => ({
        orderIds: orderIds.length > 0 ? undefined : t('Please select at least one order.'),
        shipping: checkOptionalNumber(shipping),
        total: isComplete && !result ? t('Please check the new total first.') : undefined,
      })}
      save={() => mergeOrders(order._id, { ...merge, expectedTotal: result?.total }, key)}
      onClose={onClose}
    >
      <Loaded query={others}>
        {(listed) => (
          <div className="stack">
            {listed.map(({ order: other, refusal }) => (
              <OrderChoice
                key={other._id}
                order={other}
                label={t('Order #{number}', { number: other.number })}
                refusal={orderIds.includes(other._id) ? null : refusal}
                checked={orderIds.includes(other._id)}
                onChange={(checked) =>
                  draft.set({
                    orderIds: checked
                      ? [...orderIds, other._id]
                      : orderIds.filter((id) => id !== other._id),
                  })
                }
              />
            ))}
          </div>
        )}
      </Loaded>
      <MoneyInput
        label={t('Total shipping')}
        placeholder={result ? String(result.shipping) : t('As usual')}
        {...draft.field('shipping')}
      />
      {result && (
        <OrderSummary currency={WHOLE_RUPEES} totals={result} taxIncluded={order.taxIncluded} />
      )}
      <p className="muted small">
        {t('This cannot be undone. Open any packed parcel, and throw away its label.')}
      </p>
    </FormDialog>
  );
}
