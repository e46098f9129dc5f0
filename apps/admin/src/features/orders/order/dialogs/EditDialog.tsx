import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { formatQuantity, nameOfLine, toHundredths } from '@pallu/rules';
import type { AmendmentRequest, OrderLine } from '@pallu/sdk';
import { Row, Rows } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { type Line, toCartItem } from '../../../../components/lines/line';
import { LinesFields } from '../../../../components/lines/LinesFields';
import { useDraft } from '../../../../components/use-draft';
import { productsByIdQuery } from '../../../../data/products';
import { dotted } from '../../../../data/words';
import { AmendmentForm } from './AmendmentForm';
import { lineAgain } from './line-again';
import type { OrderDialogProps } from './props';

/** One that is being changed names the order's line that it replaces. */
type EditedLine = Line & { replaces?: string };

/** A line that is only made smaller keeps its place, so its invoice needs no more than a credit note. */
function toGoods(products: OrderLine[], removed: string[], lines: EditedLine[]): AmendmentRequest {
  let add = lines;
  const remove = products.flatMap(({ lineId, unsent, variantId, addOns }) => {
    if (!removed.includes(lineId)) return [];
    const again = lines.find(({ replaces }) => replaces === lineId);
    const item = again && toCartItem(again);
    const isSame =
      item?.variantId === variantId &&
      JSON.stringify(item.addOns) ===
        JSON.stringify(addOns.map(({ id, measurements }) => ({ id, measurements })));
    const kept = isSame && item.quantity <= unsent ? item.quantity : 0;
    if (kept > 0) add = add.filter((line) => line !== again);
    return kept === unsent
      ? []
      : { lineId, quantity: (toHundredths(unsent) - toHundredths(kept)) / 100 };
  });
  return { remove, add: add.map(toCartItem) };
}

export function EditDialog({ order, onClose }: OrderDialogProps): ReactElement {
  const draft = useDraft({
    removed: [] as string[],
    lines: [] as EditedLine[],
    discount: '',
    shipping: '',
  });
  const { removed, lines } = draft.values;
  const editable = order.products.filter(({ unsent }) => unsent > 0);
  const { data: products = [] } = useQuery(
    productsByIdQuery(editable.map(({ productId }) => productId)),
  );

  function rowOf(line: OrderLine): ReactElement {
    const { lineId, unsent, unit, addOns } = line;
    const name = nameOfLine(line);
    const product = products.find(({ _id, status }) => _id === line.productId && status === 'live');
    const isRemoved = removed.includes(lineId);
    const button = (
      words: string,
      label: string,
      changes: Partial<typeof draft.values>,
    ): ReactElement => (
      <Button
        variant="default"
        size="compact-sm"
        aria-label={label}
        onClick={() => draft.set(changes)}
      >
        {words}
      </Button>
    );
    return (
      <Row key={lineId} title={name} picture={line.image}>
        <p>
          {isRemoved
            ? t('Removed')
            : dotted(`× ${formatQuantity(unsent, unit)}`, ...addOns.map((addOn) => addOn.name))}
        </p>
        <div className="inline">
          {!isRemoved &&
            product &&
            button(t('Change'), t('Change {name}', { name }), {
              removed: [...removed, lineId],
              lines: [...lines, { ...lineAgain(line, product, unsent, unsent), replaces: lineId }],
            })}
          {isRemoved
            ? button(t('Keep'), t('Keep {name}', { name }), {
                removed: removed.filter((id) => id !== lineId),
              })
            : button(t('Remove'), t('Remove {name}', { name }), { removed: [...removed, lineId] })}
        </div>
      </Row>
    );
  }

  const untouched = editable.filter(
    ({ lineId }) => !lines.some(({ replaces }) => replaces === lineId),
  );
  return (
    <AmendmentForm
      title={t('Edit the order')}
      action={t('Save changes')}
      order={order}
      draft={draft}
      goods={toGoods(editable, removed, lines)}
      onClose={onClose}
    >
      {untouched.length > 0 && <Rows>{untouched.map(rowOf)}</Rows>}
      <LinesFields lines={lines} onChange={(next) => draft.set({ lines: next })} />
      {order.shipments.some(({ status }) => status === 'packed') && (
        <p className="muted small">
          {t('If the pieces change, what is packed has to be packed again.')}
        </p>
      )}
    </AmendmentForm>
  );
}
