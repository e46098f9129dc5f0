export { newestFirst, soldLast } from './listing';
export { Shelf } from './shelf';
export { sharePage } from './share-page';
