export const MAX_ROWS = 50_000;
export const MAX_COLUMNS = 1000;
/** Rows times columns, of all a workbook's sheets. */
export const MAX_CELLS = 1_000_000;
export const MAX_UNPACKED_MEGABYTES = 40;
export const MAX_ROW_MEGABYTES = 2;
