export { newestFirst, soldLast } from './listing';
export { Shelf } from './shelf';
