import { t } from '@pallu/messages';
import type { Product } from '@pallu/sdk';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { ordersQuery } from '../../data/orders';
import { paths } from '../../data/paths';

const SHOWN = 3;

/** None is left, but an unpaid order has one, so it may come back. */
export function isBookedOut({ stock, held }: Product): boolean {
  return stock === 0 && held > 0;
}

export function BookedBy({ product }: { product: Product }): ReactElement {
  const { data } = useQuery(
    ordersQuery({ productId: product._id, status: 'pending', limit: SHOWN }),
  );
  if (!data?.items.length) return <p>{t('Booked')}</p>;
  return (
    <>
      {data.items.map(({ _id, name, number }) => (
        <p key={_id}>
          <Link to={paths.order(_id)}>
            {name
              ? t('Booked by {name}, order {number}', { name, number })
              : t('Booked in order {number}', { number })}
          </Link>
        </p>
      ))}
    </>
  );
}
