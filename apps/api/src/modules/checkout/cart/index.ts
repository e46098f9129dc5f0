export { addToCart, mergeIntoCart, setInCart } from './edits';
export {
  clearCart,
  moveCart,
  readCartLines,
  removeBoughtLines,
  removeProductFromCarts,
} from './lines';
export { presentCartLine } from './present';
export { cartItemSchema, cartReplySchema, type CartItem } from './schemas';
export { checkCut, checkStock, select, type Selection, type WantedItem } from './selection';
