import { AddressDialog } from './AddressDialog';
import { CancelDialog, RefusalDialog, ResolveDialog } from './NoteDialogs';
import { PaymentDialog } from './PaymentDialog';
import { RefundDialog } from './RefundDialog';
import { ReturnDialog } from './ReturnDialog';
import { DispatchDialog, TrackingDialog } from './TrackingDialogs';

/** Those named after one of the server's steps take that step. */
export const DIALOGS = {
  dispatch: DispatchDialog,
  refuse: RefusalDialog,
  return: ReturnDialog,
  cancel: CancelDialog,
  refund: RefundDialog,
  'record-payment': PaymentDialog,
  'change-address': AddressDialog,
  tracking: TrackingDialog,
  resolve: ResolveDialog,
};

export type DialogName = keyof typeof DIALOGS;
