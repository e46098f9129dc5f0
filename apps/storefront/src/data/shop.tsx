import { formatMoney, whatsappLink } from '@pallu/rules';
import type { ShopProfile } from '@pallu/sdk';
import { ErrorState, LoadingState } from '@pallu/ui';
import { type ReactElement, type ReactNode, useEffect } from 'react';
import { usePageFacts, usePublic } from './on-server';
import { provided } from './provided';
import { shopQuery } from './queries';
import { useSession } from './session';
import { documentTitle } from './titles';

const [ShopContext, useShop] = provided<ShopProfile>('ShopProvider');
export { useShop };

/** Nothing can be drawn without the shop's name and terms. */
export function ShopProvider({ children }: { children: ReactNode }): ReactElement {
  const { data, error, refetch } = usePublic(shopQuery);
  usePageFacts({ shop: data });
  if (data) return <ShopContext value={data}>{children}</ShopContext>;
  return (
    <main>
      {error ? (
        <ErrorState message={error.message} onRetry={() => void refetch()} />
      ) : (
        <LoadingState />
      )}
    </main>
  );
}

export function useTitle(title: string | undefined): void {
  const { name } = useShop();
  usePageFacts({ title });
  useEffect(() => {
    document.title = documentTitle(title, name);
  }, [title, name]);
}

/** Opens a WhatsApp chat with the seller, if the shop has a number. */
export function useHelpLink(request = 'I need some help.'): string | undefined {
  const { whatsapp } = useShop().contact;
  const name = useSession().user?.name ?? 'Customer';
  return whatsapp ? whatsappLink(whatsapp, `Hello, this is ${name}. ${request}`) : undefined;
}

function plainRupees(amount: number): string {
  return formatMoney(amount).replace(/\.00$/, '');
}

export function shippingOffer({ shipping: { fee, freeAbove } }: ShopProfile): {
  title: string;
  detail: string;
} {
  if (fee === 0) return { title: 'Free Shipping', detail: 'for all orders' };
  if (freeAbove === null)
    return { title: 'Flat Shipping', detail: `${plainRupees(fee)} for any order` };
  return { title: 'Free Shipping', detail: `for all orders over ${plainRupees(freeAbove)}` };
}
