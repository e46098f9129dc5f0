import { t } from '@pallu/messages';
import { toast } from '@pallu/ui';

export async function copy(text: string, confirmation: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast.success(confirmation);
  } catch {
    toast.error(t('This browser does not let us copy. Please select it and copy it yourself.'));
  }
}
