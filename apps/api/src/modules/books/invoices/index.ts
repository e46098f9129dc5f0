export { couldHaveDocuments, updateDocuments } from './issue';
export { documentsOf } from './store';
