export { parseDays } from './days';
export type { Row } from './grid';
export { guard, unguard, unguardFormula } from './guard';
export { parseQuantity, parseRupees } from './numbers';
export { readTable } from './read-table';
export { PROBLEM_HEADING, recogniserOf, type Headings, type CellReader, type Table } from './table';
