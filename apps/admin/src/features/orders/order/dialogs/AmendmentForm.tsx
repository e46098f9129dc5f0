import { useDebouncedValue } from '@mantine/hooks';
import { t } from '@pallu/messages';
import { formatRupees, toPaise, toRupees, WHOLE_RUPEES } from '@pallu/rules';
import type { AmendmentRequest } from '@pallu/sdk';
import { type Faults, type Form, OrderSummary } from '@pallu/ui';
import { FormDialog, MoneyInput, Notice } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { checkLine, type Line, PRICING_DELAY } from '../../../../components/lines/line';
import { useAttemptKey } from '../../../../data/attempt-key';
import { messageOf } from '../../../../data/errors';
import { amendmentPreviewQuery, amendOrder } from '../../../../data/orders';
import { checkOptionalNumber, parseOptionalNumber } from '../../../../data/typed-values';
import type { OrderDialogProps } from './props';
import { whoOwes } from '../../../../data/who-owes';

export interface AmendmentValues {
  lines: Line[];
  discount: string;
  shipping: string;
}

interface AmendmentFormProps<Values> extends OrderDialogProps {
  title: string;
  action: string;
  draft: Form<Values>;
  /** What comes and goes. */
  goods: AmendmentRequest;
  faults?: Faults;
  children: ReactNode;
}

/** An edit or an exchange, which is saved only once its result has been shown. */
export function AmendmentForm<Values extends AmendmentValues>({
  order,
  draft,
  goods,
  faults,
  children,
  ...dialog
}: AmendmentFormProps<Values>): ReactElement {
  const key = useAttemptKey();
  const { lines, discount, shipping } = draft.values;
  const prices = draft as unknown as Form<AmendmentValues>;
  const found = {
    ...faults,
    lines: lines.map(checkLine).find(Boolean),
    discount: checkOptionalNumber(discount),
    shipping: checkOptionalNumber(shipping),
  };
  const change = {
    ...goods,
    discount: parseOptionalNumber(discount) ?? undefined,
    shipping: parseOptionalNumber(shipping) ?? undefined,
  };
  const [settled] = useDebouncedValue(JSON.stringify(change), PRICING_DELAY);
  const isComplete = draft.dirty && !Object.values(found).some(Boolean);
  const preview = useQuery({
    ...amendmentPreviewQuery(order, change),
    enabled: isComplete && settled === JSON.stringify(change),
  });
  const result = isComplete ? preview.data : undefined;

  return (
    <FormDialog
      {...dialog}
      draft={draft}
      outcome={
        <div role="status" aria-label={t('After this change')}>
          {isComplete && preview.isPending && <Notice>{t('Working out the new total…')}</Notice>}
          {isComplete && preview.isError && <Notice tone="bad">{messageOf(preview.error)}</Notice>}
          {result && (
            <Notice tone="warning">
              {t('New total {total}.', {
                total: formatRupees(toRupees(toPaise(result.total) - toPaise(result.credited))),
              })}{' '}
              {whoOwes(result)}
            </Notice>
          )}
        </div>
      }
      check={() => ({
        ...found,
        total: isComplete && preview.isPending ? t('Please check the new total first.') : undefined,
      })}
      save={() => amendOrder(order, { ...change, expectedTotal: result?.total }, key)}
    >
      {children}
      <div className="pairs">
        <MoneyInput
          label={t('Total discount')}
          placeholder={String(result?.discount ?? order.discount)}
          {...prices.field('discount')}
        />
        <MoneyInput
          label={t('Total shipping')}
          placeholder={String(order.shipping)}
          {...prices.field('shipping')}
        />
      </div>
      {result && (
        <OrderSummary currency={WHOLE_RUPEES} totals={result} taxIncluded={order.taxIncluded} />
      )}
    </FormDialog>
  );
}
