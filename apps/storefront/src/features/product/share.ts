import { t } from '@pallu/messages';
import { toast } from '@pallu/ui';

/** Opens the phone's share sheet, or copies the link where there is none. */
export async function share(title: string, url: string): Promise<void> {
  try {
    if (typeof navigator.share === 'function') {
      await navigator.share({ title, url });
      toast.success(t('Product shared successfully!'));
    } else {
      await navigator.clipboard.writeText(url);
      toast.success(t('Link copied to clipboard!'));
    }
  } catch (error) {
    const changedHerMind = error instanceof DOMException && error.name === 'AbortError';
    if (!changedHerMind) toast.error(t('Unable to share.'));
  }
}
