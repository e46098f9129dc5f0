import { t } from '@pallu/messages';
import { Notice } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { floodsQuery } from '../../../data/following-up';
import { paths } from '../../../data/paths';

export function FloodNotice(): ReactElement | null {
  const { data: floods = [] } = useQuery(floodsQuery);
  if (floods.length === 0) return null;
  return (
    <Notice tone="bad">
      {t('One visitor may be blocking your pieces with fake orders.')}{' '}
      <Link to={paths.floods}>{t('See the orders')}</Link>
    </Notice>
  );
}
