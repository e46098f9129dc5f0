export { anonymiseReviews, readRatings, type Rating } from './store';
