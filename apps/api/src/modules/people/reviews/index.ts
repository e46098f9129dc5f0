export { anonymiseReviews, readRatings, reviewedProductIds, type Rating } from './store';
