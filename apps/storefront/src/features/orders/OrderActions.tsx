import { formatMoney } from '@pallu/rules';
import type { OrderDetail } from '@pallu/sdk';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import { ConfirmDialog } from '../../components/ConfirmDialog';
import { cancelOrder } from '../../data/orders';
import { paths } from '../../data/paths';
import { useHelpLink } from '../../data/shop';
import { copy } from './copy';
import classes from './Orders.module.css';

export function OrderActions({ order }: { order: OrderDetail }): ReactElement {
  const [cancelling, setCancelling] = useState(false);
  const helpLink = useHelpLink(`I have a question about order ${order.number}.`);
  const refund =
    order.paid > 0
      ? ` The ${formatMoney(order.paid - order.refunded)} that you paid will be refunded.`
      : '';
  return (
    <div className={`small ${classes.actions}`}>
      <Link to={paths.shop} className="text-action">
        Continue Shopping
      </Link>
      <button
        type="button"
        className="text-action"
        onClick={() => void copy(location.href, 'Link copied to clipboard!')}
      >
        Copy this page’s link
      </button>
      <Link to={helpLink ?? paths.contact} target={helpLink && '_blank'} className="text-action">
        Get help
      </Link>
      {order.can.cancel && (
        <button type="button" className="text-action" onClick={() => setCancelling(true)}>
          Cancel order
        </button>
      )}
      {cancelling && (
        <ConfirmDialog
          question="Cancel this order?"
          consequence={`Its pieces go back on sale, and someone else may buy them.${refund}`}
          action="Yes, Cancel It"
          dismissal="Keep It"
          failure="The order could not be cancelled. Please try again."
          onConfirm={() => cancelOrder(order.token)}
          onClosed={() => setCancelling(false)}
        />
      )}
    </div>
  );
}
