import { t } from '@pallu/messages';
import { formatRupees, whatsappLink } from '@pallu/rules';
import type { ShopProfile } from '@pallu/sdk';
import { ErrorState, LoadingState, ThemeStyles } from '@pallu/ui';
import { type ReactElement, type ReactNode, useEffect, useMemo } from 'react';
import { faviconOf, groundOf } from './favicon';
import { LookContext, previewed } from './look';
import { usePageFacts, usePublic } from './on-server';
import { provided } from './provided';
import { lookQuery, shopQuery } from './queries';
import { useSession } from './session';
import { useStored } from './stored';
import { documentTitle } from './titles';

const [ShopContext, useShop] = provided<ShopProfile>('ShopProvider');
export { useShop };

/** Nothing can be drawn without the shop's name, terms and look. */
export function ShopProvider({
  nonce,
  children,
}: {
  nonce?: string;
  children: ReactNode;
}): ReactElement {
  const profile = usePublic(shopQuery);
  const published = usePublic(lookQuery);
  const preview = useStored(previewed);
  const look = preview ?? published.data;
  const logo = preview?.logo ?? profile.data?.logo ?? '';
  const shop = useMemo(() => profile.data && { ...profile.data, logo }, [profile.data, logo]);
  usePageFacts({ shop, look });

  useEffect(() => {
    if (!look) return;
    document.querySelector('link[rel=icon]')?.setAttribute('href', faviconOf(logo, look));
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', groundOf(look));
  }, [logo, look]);

  if (shop && look) {
    return (
      <ShopContext value={shop}>
        <ThemeStyles styles={look.styles} nonce={nonce} />
        <LookContext value={look}>{children}</LookContext>
      </ShopContext>
    );
  }
  const error = profile.error ?? published.error;
  const retry = (): void => void Promise.all([profile.refetch(), published.refetch()]);
  return (
    <main>{error ? <ErrorState message={error.message} onRetry={retry} /> : <LoadingState />}</main>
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
export function useHelpLink(request = t('I need some help.')): string | undefined {
  const { whatsapp } = useShop().contact;
  const name = useSession().user?.name ?? t('Customer');
  return whatsapp
    ? whatsappLink(whatsapp, t('Hello, this is {name}. {request}', { name, request }))
    : undefined;
}

export function shippingOffer({ shipping }: ShopProfile): {
  title: string;
  detail: string;
} {
  const { fee, freeAbove } = shipping;
  const abroad = shipping.countries.length > 0 ? 'india' : 'all';
  const where = shipping.variesInIndia ? 'most' : abroad;
  if (fee === 0)
    return {
      title: t('Free Shipping'),
      detail: t(
        '{where, select, most {for all orders in most of India} india {for all orders in India} other {for all orders}}',
        { where },
      ),
    };
  if (freeAbove === null)
    return {
      title: t('Flat Shipping'),
      detail: t(
        '{where, select, most {{fee} for any order in most of India} india {{fee} for any order in India} other {{fee} for any order}}',
        { fee: formatRupees(fee), where },
      ),
    };
  return {
    title: t('Free Shipping'),
    detail: t(
      '{where, select, most {for all orders over {amount} in most of India} india {for all orders over {amount} in India} other {for all orders over {amount}}}',
      { amount: formatRupees(freeAbove), where },
    ),
  };
}
