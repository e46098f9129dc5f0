export { addToWishlist, readWishlist, removeFromWishlist } from './store';
