export { updateDocuments } from './issue';
export { documentsOf } from './store';
