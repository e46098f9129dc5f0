import { t } from '@pallu/messages';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { isGatewayFailure } from '../../data/client';
import { paths } from '../../data/paths';
import { type PaymentMethod } from '../../data/payment-methods';
import { storedPaymentMethod } from '../../data/personal';
import { useHelpLink } from '../../data/shop';

/** What can be done when the gateway has given no page to pay on. */
export function GatewayHelp({
  error,
  allowed,
}: {
  error: unknown;
  allowed: PaymentMethod[];
}): ReactElement | null {
  const helpLink = useHelpLink(t('I could not pay online for my order.'));
  if (!isGatewayFailure(error)) return null;
  return (
    <div className="stack">
      <p className="small">
        {t('Nothing has been charged. Try again in a minute.')}{' '}
        {helpLink ? (
          <a href={helpLink} target="_blank" rel="noreferrer">
            {t('Or order on WhatsApp.')}
          </a>
        ) : (
          <Link to={paths.contact}>{t('Or write to us.')}</Link>
        )}
      </p>
      {allowed
        .filter((method) => method !== 'razorpay')
        .map((method) => (
          <button
            key={method}
            type="button"
            className="button outline"
            onClick={() => storedPaymentMethod.set(method)}
          >
            {method === 'cod' ? t('Cash on delivery instead') : t('UPI transfer instead')}
          </button>
        ))}
    </div>
  );
}
