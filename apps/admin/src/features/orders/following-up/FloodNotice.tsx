import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Notice } from '../../../components/Notice';
import { floodsQuery } from '../../../data/following-up';
import { paths } from '../../../data/paths';

export function FloodNotice(): ReactElement | null {
  const { data: floods = [] } = useQuery(floodsQuery);
  if (floods.length === 0) return null;
  return (
    <Notice tone="bad">
      One visitor may be taking your pieces off sale. <Link to={paths.floods}>See the orders</Link>
    </Notice>
  );
}
