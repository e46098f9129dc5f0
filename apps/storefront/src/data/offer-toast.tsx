import { toast } from '@pallu/ui';
import type { ReactElement } from 'react';

/** A toast's message with the obvious next step beside it. Show it under the same `id`. */
export function withOffer(
  id: string,
  message: string,
  offer: string,
  onAccept: () => void,
): ReactElement {
  function accept(): void {
    toast.dismiss(id);
    onAccept();
  }
  return (
    <span className="toast-offer">
      <span>{message}</span>
      <button type="button" className="text-action" onClick={accept}>
        {offer}
      </button>
    </span>
  );
}
