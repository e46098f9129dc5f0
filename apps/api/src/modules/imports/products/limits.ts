export const MAX_PRODUCTS = 20_000;
export const MAX_NEW_CATEGORIES = 500;
/** Room for a description's markup, which is dropped. */
export const MAX_CELL_LENGTH = 200_000;
export const MAX_ROWS_OF_PRODUCT = 600;
export const MAX_KEY_LENGTH = 300;
