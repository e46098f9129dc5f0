export const MAX_ROWS = 50_000;
export const MAX_PRODUCTS = 20_000;
export const MAX_COLUMNS = 1000;
/** Rows times columns, of all a workbook's sheets. */
export const MAX_CELLS = 1_000_000;
export const MAX_NEW_CATEGORIES = 500;
export const MAX_UNPACKED_MEGABYTES = 40;
export const MAX_ROW_MEGABYTES = 2;
/** Room for a description's markup, which is dropped. */
export const MAX_CELL_LENGTH = 200_000;
export const MAX_ROWS_OF_PRODUCT = 600;
export const MAX_KEY_LENGTH = 300;
