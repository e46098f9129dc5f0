import { t } from '@pallu/messages';
import { toast } from '@pallu/ui';
import { type ReactElement, type ReactNode, useCallback, useState } from 'react';
import { useProductsById } from './catalogue';
import { useDrawers } from './drawers';
import { storedWishlist } from './personal';
import { withOffer } from './offer-toast';
import { provided } from './provided';
import { useSession } from './session';
import { useStored } from './stored';
import { useSyncing } from './syncing';
import { syncWishlist, toggleWish } from './wishlist-store';

const LONGEST_WAIT = 5000;
const GUEST_TOAST = { id: 'wishlist' };

interface Wishlist {
  ids: string[];
  /** Without the pieces that the seller has withdrawn. */
  count: number;
  loading: boolean;
  failed: boolean;
  reload: () => Promise<void>;
  /** True when it was added. A guest's choice is kept on the device, and `guestMessage` is shown. */
  toggle: (productId: string, guestMessage?: string) => Promise<boolean>;
}

const [WishlistContext, useWishlist] = provided<Wishlist>('WishlistProvider');
export { useWishlist };

export function WishlistProvider({ children }: { children: ReactNode }): ReactElement {
  const ids = useStored(storedWishlist);
  const { data: live, isPlaceholderData } = useProductsById(ids);
  const { user } = useSession();
  const { open } = useDrawers();
  const [status, setStatus] = useState<'loading' | 'loaded' | 'failed'>('loading');

  const reload = useCallback(async () => {
    const timer = setTimeout(() => setStatus('failed'), LONGEST_WAIT);
    setStatus((await syncWishlist()) ? 'loaded' : 'failed');
    clearTimeout(timer);
  }, []);
  useSyncing(reload);

  async function toggle(
    productId: string,
    guestMessage = t('Login to use wishlist'),
  ): Promise<boolean> {
    const added = toggleWish(productId);
    if (added && !user)
      toast(
        withOffer(GUEST_TOAST.id, guestMessage, t('Sign in'), () => open('sign-in')),
        GUEST_TOAST,
      );
    else if (user && !(await syncWishlist())) toast.error(t('Error updating wishlist'));
    else toast.success(added ? t('Added to wishlist') : t('Removed from wishlist'));
    return added;
  }

  const wishlist = {
    ids,
    count: live && !isPlaceholderData ? live.length : ids.length,
    loading: status === 'loading',
    failed: status === 'failed',
    reload,
    toggle,
  };
  return <WishlistContext value={wishlist}>{children}</WishlistContext>;
}
