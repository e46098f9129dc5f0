export { isInterState, stateCodeOf } from './gst-heads';
export { couldHaveDocuments, updateDocuments } from './issue';
export { renderDocument } from './pdf';
export { documentsOf, documentsOfMonth } from './store';
export type { Document, DocumentLine } from './tables';
