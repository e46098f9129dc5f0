import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Notice } from '../../../components/Notice';
import { shopQuery } from '../../../data/settings';

export function GatewayNotice(): ReactElement | null {
  const { data: shop } = useQuery(shopQuery);
  if (!shop || shop.hasGateway) return null;
  return (
    <Notice>
      Razorpay is not offered at checkout, because the server has no keys for it. Whoever runs the
      server sets RAZORPAY_KEY_ID, RAZORPAY_KEY_SECRET and RAZORPAY_WEBHOOK_SECRET.
    </Notice>
  );
}
