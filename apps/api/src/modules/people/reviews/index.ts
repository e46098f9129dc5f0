export {
  anonymiseReviews,
  anonymiseReviewsOf,
  listReviews,
  readRatings,
  reviewedProductIds,
  reviewSchema,
  reviewsOf,
  setReviewHidden,
  writeReview,
  type Rating,
} from './store';
