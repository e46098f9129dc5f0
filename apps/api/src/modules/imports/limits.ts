export const MAX_ROWS = 50_000;
export const MAX_COLUMNS = 1000;
export const MAX_NEW_CATEGORIES = 500;
export const MAX_UNPACKED_MEGABYTES = 200;
