import type { StaffOrder } from '@pallu/sdk';

export interface OrderDialogProps {
  /** As it was when the dialog opened, so that the server can refuse a stale one. */
  order: StaffOrder;
  /** The parcel, claim or request that it is about, if it is about one. */
  about?: string;
  onClose: () => void;
}
