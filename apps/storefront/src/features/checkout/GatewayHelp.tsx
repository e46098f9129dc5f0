import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { isGatewayFailure } from '../../data/client';
import { paths } from '../../data/paths';
import { PAYMENT_METHODS, type PaymentMethod } from '../../data/payment-methods';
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
  const helpLink = useHelpLink('I could not pay online for my order.');
  if (!isGatewayFailure(error)) return null;
  return (
    <div className="stack">
      <p className="small">
        Nothing has been charged. Try again in a minute, or{' '}
        {helpLink ? (
          <a href={helpLink} target="_blank" rel="noreferrer">
            order on WhatsApp
          </a>
        ) : (
          <Link to={paths.contact}>write to us</Link>
        )}
        .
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
            {PAYMENT_METHODS[method].label} instead
          </button>
        ))}
    </div>
  );
}
