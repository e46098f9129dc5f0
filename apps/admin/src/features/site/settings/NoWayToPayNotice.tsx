import { t } from '@pallu/messages';
import { Notice } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { shopQuery } from '../../../data/settings';

export function NoWayToPayNotice(): ReactElement | null {
  const { data: shop } = useQuery(shopQuery);
  if (!shop || shop.paymentMethods.length > 0) return null;
  return <Notice tone="bad">{t('Every way to pay is off, so nobody can order.')}</Notice>;
}
