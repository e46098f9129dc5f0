export {
  anonymiseReviews,
  listLatestReviews,
  listReviews,
  reviewedProductIds,
  reviewSchema,
  setReviewHidden,
  writeReview,
} from './store';
