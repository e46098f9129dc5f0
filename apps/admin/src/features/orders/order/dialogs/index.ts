import { AddressDialog } from './AddressDialog';
import { EditDialog } from './EditDialog';
import { ExchangeDialog } from './ExchangeDialog';
import { HoldDialog } from './HoldDialog';
import {
  AcceptDialog,
  CancelDialog,
  DeclineDialog,
  RefusalDialog,
  ResolveDialog,
} from './NoteDialogs';
import { PartDialog } from './PartDialog';
import { PaymentDialog } from './PaymentDialog';
import { RefundDialog } from './RefundDialog';
import { ReturnDialog } from './ReturnDialog';
import { DispatchDialog, TrackingDialog } from './TrackingDialogs';
import { BusinessDialog, QuoteDialog, ShippingBillDialog } from './TradeDialogs';

/** Those named after one of the server's steps take that step. */
export const DIALOGS = {
  dispatch: DispatchDialog,
  refuse: RefusalDialog,
  return: ReturnDialog,
  cancel: CancelDialog,
  refund: RefundDialog,
  'record-payment': PaymentDialog,
  'change-address': AddressDialog,
  'quote-shipping': QuoteDialog,
  business: BusinessDialog,
  'shipping-bill': ShippingBillDialog,
  tracking: TrackingDialog,
  resolve: ResolveDialog,
  edit: EditDialog,
  exchange: ExchangeDialog,
  part: PartDialog,
  hold: HoldDialog,
  accept: AcceptDialog,
  decline: DeclineDialog,
};

export type DialogName = keyof typeof DIALOGS;

export type OpenDialog = (dialog: DialogName, about?: string) => void;
