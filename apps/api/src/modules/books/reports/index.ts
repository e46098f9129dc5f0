export { gstr3bOf, gstr3bRowSchema } from './gstr-3b';
export { checkMonth, monthProblemSchema, type MonthProblem } from './month-checks';
export { MONTH_REPORTS, type MonthBooks } from './month-reports';
export { readPaidBy } from './paid-by';
