import { t } from '@pallu/messages';
import { ErrorState, LoadingState } from '@pallu/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Navigate, useSearchParams } from 'react-router-dom';
import { useCart } from '../data/cart';
import { isRefusal } from '../data/client';
import { orderPath, paths } from '../data/paths';
import { restoreCart } from '../data/restore-cart';
import { DeadEnd } from './DeadEnd';

/** Where the message about an unfinished payment leads. */
export function RestoreCartPage(): ReactElement {
  const token = useSearchParams()[0].get('token') ?? '';
  const { items } = useCart();
  const { data, error, refetch } = useQuery({
    queryKey: ['restore-cart', token],
    queryFn: () => restoreCart(token),
    staleTime: Infinity,
    gcTime: 0,
  });

  if (isRefusal(error))
    return (
      <DeadEnd
        title={t('This link does not work')}
        description={t('Please open the whole link from your chat.')}
      />
    );
  if (error) return <ErrorState message={error.message} onRetry={() => void refetch()} />;
  if (!data) return <LoadingState />;
  if (data.stands) return <Navigate replace to={orderPath(token)} />;
  if (data.gone.length === 0) return <Navigate replace to={paths.cart} />;
  return (
    <DeadEnd
      title={items.length > 0 ? t('Part of your cart is back') : t('We could not fill your cart')}
      description={t('These have been sold: {pieces}.', { pieces: data.gone })}
      action={items.length > 0 ? { label: t('View Cart'), to: paths.cart } : undefined}
    />
  );
}
