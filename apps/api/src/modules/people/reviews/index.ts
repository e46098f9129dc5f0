export {
  anonymiseReviews,
  listReviews,
  readRatings,
  reviewedProductIds,
  reviewSchema,
  setReviewHidden,
  writeReview,
  type Rating,
} from './store';
