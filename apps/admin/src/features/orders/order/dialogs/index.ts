import { AddressDialog } from './AddressDialog';
import { CollectAmountDialog } from './CollectAmountDialog';
import { EditDialog } from './EditDialog';
import { ExchangeDialog } from './ExchangeDialog';
import { HoldDialog } from './HoldDialog';
import { MergeDialog } from './MergeDialog';
import {
  AcceptDialog,
  CancelDialog,
  DeclineDialog,
  RefusalDialog,
  ResolveDialog,
} from './NoteDialogs';
import { ParcelCashDialog } from './ParcelCashDialog';
import { PartDialog } from './PartDialog';
import { PaymentDialog } from './PaymentDialog';
import { PrintDialog } from './PrintDialog';
import { RefundDialog } from './RefundDialog';
import { RestDialog } from './RestDialog';
import { ReturnDialog } from './ReturnDialog';
import { DispatchDialog, OldLabelDialog, TrackingDialog } from './TrackingDialogs';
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
  'old-label': OldLabelDialog,
  'parcel-cash': ParcelCashDialog,
  'collect-amount': CollectAmountDialog,
  print: PrintDialog,
  rest: RestDialog,
  business: BusinessDialog,
  'shipping-bill': ShippingBillDialog,
  tracking: TrackingDialog,
  resolve: ResolveDialog,
  edit: EditDialog,
  exchange: ExchangeDialog,
  merge: MergeDialog,
  part: PartDialog,
  hold: HoldDialog,
  accept: AcceptDialog,
  decline: DeclineDialog,
};

export type DialogName = keyof typeof DIALOGS;

export type OpenDialog = (dialog: DialogName, about?: string) => void;
