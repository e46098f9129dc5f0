/** The most of one variant that an order may take, and what uncounted stock reads as. */
export const MAX_ORDER_QUANTITY = 99;
export const MAX_CART_LINES = 100;
export const LOW_STOCK = 5;

/** In rupees. */
export const MAX_PRICE = 10_000_000;
export const MAX_STOCK = 1_000_000;
export const MAX_VARIANTS = 250;
/** The ceiling for the shop's own "extra pictures" setting. */
export const MAX_EXTRA_IMAGES = 250;
export const MAX_NAME_LENGTH = 255;
export const MAX_DESCRIPTION_LENGTH = 50_000;
export const MAX_URL_LENGTH = 2048;

export const MIN_PASSWORD_LENGTH = 8;
export const MAX_PASSWORD_LENGTH = 200;

export const MAX_PAGE_SIZE = 100;
export const MAX_PICTURE_BYTES = 25 * 1024 * 1024;
export const MAX_LOT_PHOTOS = 240;

/** With a shopper's request for a return or an exchange. */
export const MAX_RETURN_PHOTOS = 3;
/** Grams. */
export const MAX_WEIGHT = 50_000;
/** How many orders or parcels one bulk action takes, and a queue of the day's work shows. */
export const MAX_BULK_ORDERS = 200;
