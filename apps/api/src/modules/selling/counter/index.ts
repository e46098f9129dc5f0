import './tables';

export { closeDay, showDay } from './days';
export {
  closingSchema,
  counterDaySchema,
  counterSaleSchema,
  counterSchema,
  countRequestSchema,
  differenceSchema,
  newStallSchema,
  stallSaleSchema,
  stallSchema,
  takingsSchema,
  type CountRequest,
  type Difference,
  type StallSale,
  type Takings,
} from './schemas';
export { addStall, listOpenStalls, lockStall, markClosed, presentStall, setHeld } from './stalls';
export { printTags, TAG_PAPERS } from './tags';
