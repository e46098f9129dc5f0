import { t } from '@pallu/messages';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Notice } from '../../../components/Notice';
import { shopQuery } from '../../../data/settings';

export function NoWayToPayNotice(): ReactElement | null {
  const { data: shop } = useQuery(shopQuery);
  if (!shop || shop.paymentMethods.length > 0) return null;
  return <Notice tone="bad">{t('Every way to pay is off, so nobody can order.')}</Notice>;
}
