export { courierChargesOf, fillCourierCharges, setCourierCharge } from './courier-charges';
export { dayTotalsJob, updateDayTotals } from './day-totals';
export { bookEarnings, moveEarnings, writeOff } from './ledger';
export { linesBehind, ordersBehind, unchargedParcels } from './orders-behind';
export { requirePeriod } from './periods';
export { reportEarnings } from './report';
export {
  contributionSchema,
  courierChargeSchema,
  earningsSchema,
  figuresSchema,
  idleProductSchema,
  periodSchema,
  selectionSchema,
  stockAgesSchema,
  type Period,
  type Selection,
} from './schemas';
export { idleFor, presentStockAges, readIdleStock, worthOf } from './stock-ages';
