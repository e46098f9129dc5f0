import { t } from '@pallu/messages';
import type { ReactElement } from 'react';
import classes from './RatingStars.module.css';

interface RatingStarsProps {
  /** From 0 to 5. */
  rating: number;
  /** How many reviews it rests on; left out for a single review's own stars. */
  reviews?: number;
}

export function RatingStars({ rating, reviews }: RatingStarsProps): ReactElement {
  return (
    <span className={classes.rating}>
      <span
        className={classes.stars}
        role="img"
        aria-label={
          reviews === 0
            ? t('Not rated')
            : t('{rating} out of 5 stars', { rating: Number(rating.toFixed(1)) })
        }
        style={{ backgroundSize: `${rating * 20}%` }}
      />
      {reviews !== undefined &&
        t('{reviews, plural, one {# review} other {# reviews}}', { reviews })}
    </span>
  );
}
