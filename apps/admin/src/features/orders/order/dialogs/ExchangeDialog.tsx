import { Button } from '@mantine/core';
import { msg, t } from '@pallu/messages';
import { toHundredths } from '@pallu/rules';
import { RadioChoices } from '@pallu/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { toCartItem } from '../../../../components/lines/line';
import { LinesFields } from '../../../../components/lines/LinesFields';
import { useDraft } from '../../../../components/use-draft';
import { productsByIdQuery } from '../../../../data/products';
import { AmendmentForm, type AmendmentValues } from './AmendmentForm';
import { lineAgain } from './line-again';
import { PickFields } from './PickFields';
import { checkPicks, type Pickable, pickablesOf, toPicked } from './picks';
import type { OrderDialogProps } from './props';
import { sayEach } from '../../../../data/words';

const TIMINGS = {
  after: msg('Send the new piece once the old is back'),
  first: msg('Send the new piece first'),
  now: msg('The old piece is with me already'),
};

export function ExchangeDialog({
  order,
  about: requestId,
  onClose,
}: OrderDialogProps): ReactElement {
  const asked = order.returnRequests.find(({ _id }) => _id === requestId);
  const draft = useDraft<AmendmentValues & { items: Pickable[]; timing: keyof typeof TIMINGS }>({
    items: pickablesOf(
      order,
      ({ returnable, expected }) => (toHundredths(returnable) - toHundredths(expected)) / 100,
      asked?.lines,
    ),
    timing: 'after',
    lines: [],
    discount: '',
    shipping: '',
  });
  const { items, timing, lines } = draft.values;
  const returns = toPicked(items);
  const { data: products = [] } = useQuery(
    productsByIdQuery(order.products.map(({ productId }) => productId)),
  );
  const alike = returns.flatMap(({ lineId, quantity }) => {
    const line = order.products.find((each) => each.lineId === lineId);
    const product = products.find(
      ({ _id, status, stock }) => _id === line?.productId && status === 'live' && stock > 0,
    );
    return line && product && !lines.some((each) => each.product._id === product._id)
      ? lineAgain(
          {
            ...line,
            addOns: line.addOns.filter((addOn) =>
              returns.some((each) => each.lineId === addOn.lineId),
            ),
          },
          product,
          quantity,
          0,
        )
      : [];
  });

  return (
    <AmendmentForm
      title={t('Exchange')}
      action={t('Save exchange')}
      order={order}
      draft={draft}
      goods={{
        returns,
        add: lines.map(toCartItem),
        awaitReturn: timing !== 'now',
        shipFirst: timing === 'first',
        requestId,
      }}
      faults={{
        items: checkPicks(items, t('Please choose what comes back.')),
        add: lines.length === 0 ? t('Please choose what goes out.') : undefined,
      }}
      onClose={onClose}
    >
      {asked && <p className="written muted">“{asked.reason}”</p>}
      <h3>{t('What comes back')}</h3>
      <PickFields
        items={items}
        withCondition={timing === 'now'}
        onChange={(next) => draft.set({ items: next })}
      />
      <h3>{t('What goes out')}</h3>
      {alike.map((line) => (
        <Button
          key={line.product._id + line.variantId}
          variant="default"
          onClick={() => draft.set({ lines: [...lines, line] })}
        >
          {t('Another {name}', { name: line.product.name })}
        </Button>
      ))}
      <LinesFields lines={lines} onChange={(next) => draft.set({ lines: next })} />
      <RadioChoices
        label={t('When it goes out')}
        name="timing"
        options={sayEach(TIMINGS)}
        value={timing}
        onChange={(chosen) => draft.set({ timing: chosen })}
      />
    </AmendmentForm>
  );
}
