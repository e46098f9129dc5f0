import { t } from '@pallu/messages';
import { ErrorState, LoadingState } from '@pallu/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useRupees } from '../data/currency';
import { isRefusal } from '../data/client';
import { fetchCredit } from '../data/credit';
import { creditToken } from '../data/personal';
import { DeadEnd } from './DeadEnd';

/** Where her private link leads. The device keeps it for checkout and her orders' pages. */
export function CreditPage(): ReactElement {
  const rupees = useRupees();
  const token = useSearchParams()[0].get('token') ?? '';
  const { data, error, refetch } = useQuery({
    queryKey: ['credit-link', token],
    queryFn: async () => {
      const credit = await fetchCredit(token);
      if (credit > 0) creditToken.set(token);
      return credit;
    },
    gcTime: 0,
  });

  if (data === 0 || isRefusal(error))
    return (
      <DeadEnd
        title={t('There is no store credit to use.')}
        description={t('It may be spent, or this link may be old. Please ask us.')}
      />
    );
  if (error) return <ErrorState message={error.message} onRetry={() => void refetch()} />;
  if (data === undefined) return <LoadingState />;
  return (
    <DeadEnd
      title={t('You have {amount} of store credit', { amount: rupees(data) })}
      description={t('Use it when you pay in this browser. Please do not share this link.')}
    />
  );
}
