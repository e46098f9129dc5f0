export { isInterState, stateCodeOf } from './gst-heads';
export { withLaterCodes } from './hsn-codes';
export { couldHaveDocuments, hasStandingInvoice, updateDocuments } from './issue';
export { renderDocument } from './pdf';
export { documentsOf, documentsOfMonth } from './store';
export type { Document, DocumentLine } from './tables';
