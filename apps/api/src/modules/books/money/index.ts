export { listMovements, takingsOn } from './flows';
export { listPending } from './pending';
export { reportMoney } from './report';
export {
  daysSchema,
  moneySchema,
  movementQuerySchema,
  movementSchema,
  pendingQuerySchema,
  pendingSchema,
} from './schemas';
