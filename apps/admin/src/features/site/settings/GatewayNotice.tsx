import { t } from '@pallu/messages';
import { Notice } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { shopQuery } from '../../../data/settings';

export function GatewayNotice(): ReactElement | null {
  const { data: shop } = useQuery(shopQuery);
  if (!shop || shop.hasGateway) return null;
  return (
    <Notice>
      {t(
        'To take cards and net banking too, the owner can connect Razorpay in Settings, under Connections.',
      )}
    </Notice>
  );
}
