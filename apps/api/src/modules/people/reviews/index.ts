export {
  anonymiseReviews,
  anonymiseReviewsOf,
  listLatestReviews,
  listReviews,
  reviewedProductIds,
  reviewSchema,
  reviewsOf,
  setReviewHidden,
  writeReview,
} from './store';
