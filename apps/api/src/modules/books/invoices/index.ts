import './tables';

export { isInterState, stateCodeOf } from './gst-heads';
export { withLaterCodes } from './hsn-codes';
export {
  couldHaveDocuments,
  hasStandingInvoice,
  invoicesFor,
  leftOf,
  updateDocuments,
} from './issue';
export { renderDocument, writeDocument } from './pdf';
export {
  documentSeries,
  documentsOf,
  documentsOfMonth,
  documentsOfOrders,
  moveDocuments,
} from './store';
export type { Document, DocumentLine } from './tables';
