import { t } from '@pallu/messages';
import { formatQuantity } from '@pallu/rules';
import type { OrderLine } from '@pallu/sdk';
import { LineItem } from '@pallu/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useRupees } from '../../data/currency';
import { addUp } from '../../data/cart-items';
import { notesOf } from '../../data/line-notes';
import { productPath } from '../../data/paths';

/** Always in rupees, as they were charged. */
export function OrderLines({ lines }: { lines: OrderLine[] }): ReactElement {
  const rupees = useRupees();
  return (
    <ul className="stack" aria-label={t('Items')}>
      {lines.map((line) => (
        <li key={line.lineId}>
          <LineItem
            compact
            image={line.image}
            name={<Link to={productPath(line.slug)}>{line.name}</Link>}
            notes={[
              ...notesOf(line),
              line.returned > 0
                ? t('{returned} returned', { returned: formatQuantity(line.returned, line.unit) })
                : '',
            ]}
            amount={rupees(addUp(line.amount, ...line.addOns.map(({ amount }) => amount)))}
          />
        </li>
      ))}
    </ul>
  );
}
