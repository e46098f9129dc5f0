import { t } from '@pallu/messages';
import type { OrderDetail } from '@pallu/sdk';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import { useRupees } from '../../data/currency';
import { ConfirmDialog } from '../../components/ConfirmDialog';
import { cancelOrder } from '../../data/orders';
import { paths } from '../../data/paths';
import { useHelpLink } from '../../data/shop';
import { copy } from './copy';
import classes from './Orders.module.css';

export function OrderActions({ order }: { order: OrderDetail }): ReactElement {
  const rupees = useRupees();
  const [cancelling, setCancelling] = useState(false);
  const helpLink = useHelpLink(
    t('I have a question about order {number}.', { number: order.number }),
  );
  const refund =
    order.paid > 0
      ? t('The {paid} that you paid will be refunded.', {
          paid: rupees(order.paid - order.refunded),
        })
      : '';
  return (
    <div className={`small ${classes.actions}`}>
      {/* A reseller would buy at retail prices, or show her buyer her own. */}
      {!order.resale && (
        <>
          <Link to={paths.shop} className="text-action">
            {t('Continue Shopping')}
          </Link>
          <button
            type="button"
            className="text-action"
            onClick={() => void copy(location.href, t('Link copied to clipboard!'))}
          >
            {t('Copy this page’s link')}
          </button>
        </>
      )}
      <Link to={helpLink ?? paths.contact} target={helpLink && '_blank'} className="text-action">
        {t('Get help')}
      </Link>
      {order.can.cancel && (
        <button type="button" className="text-action" onClick={() => setCancelling(true)}>
          {t('Cancel order')}
        </button>
      )}
      {cancelling && (
        <ConfirmDialog
          question={t('Cancel this order?')}
          consequence={`${t('Its pieces go back on sale, and someone else may buy them.')} ${refund}`}
          action={t('Yes, Cancel It')}
          dismissal={t('Keep It')}
          failure={t('The order could not be cancelled. Please try again.')}
          onConfirm={() => cancelOrder(order.token)}
          onClosed={() => setCancelling(false)}
        />
      )}
    </div>
  );
}
