export {
  anonymiseReviews,
  anonymiseReviewsOf,
  listLatestReviews,
  listReviews,
  readRatings,
  reviewedProductIds,
  reviewSchema,
  reviewsOf,
  setReviewHidden,
  writeReview,
  type Rating,
} from './store';
