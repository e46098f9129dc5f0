export { MONTH_REPORTS } from './month-reports';
