export { removeBoughtLines, removeProductFromCarts } from './lines';
export { cartItemSchema, type CartItem } from './schemas';
export { checkStock, select, type Selection } from './selection';
