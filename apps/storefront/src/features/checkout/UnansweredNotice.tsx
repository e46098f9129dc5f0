import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import type { ReactElement } from 'react';
import type { Item } from '../../data/cart-items';
import { type OrderDetails, useUnansweredOrder } from '../../data/checkout';

export function UnansweredNotice({
  items,
  onPlace,
}: {
  items: Item[];
  onPlace: (details: OrderDetails) => void;
}): ReactElement | null {
  const details = useUnansweredOrder(items);
  if (!details) return null;
  return (
    <div className="notice stack">
      <p>
        {t(
          'We did not hear whether your order went through. It is safe to send it again: it will be placed only once.',
        )}
      </p>
      <Button variant="outline" onClick={() => onPlace(details)}>
        {t('Send It Again')}
      </Button>
    </div>
  );
}
