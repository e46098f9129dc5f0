export { bookEarnings, writeOff } from './ledger';
export { linesBehind, ordersBehind } from './orders-behind';
export { reportEarnings } from './report';
export {
  contributionSchema,
  earningsSchema,
  figuresSchema,
  idleProductSchema,
  periodSchema,
  selectionSchema,
  stockAgesSchema,
  type Selection,
} from './schemas';
export { idleFor, presentStockAges, readIdleStock, worthOf } from './stock-ages';
