import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { formatDate } from '@pallu/rules';
import type { Review } from '@pallu/sdk';
import { RatingStars, Tag } from '@pallu/ui';
import { Row } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { useAction } from '../../../components/use-action';
import { setReviewHidden } from '../../../data/inbox';
import { dotted } from '../../../data/words';
import classes from './Inbox.module.css';

export function ReviewRow({ review }: { review: Review }): ReactElement {
  const toggle = useAction(() => setReviewHidden(review._id, !review.hidden), {
    done: (message) => message,
  });
  return (
    <Row
      title={review.productName}
      aside={
        <Button
          variant="default"
          size="compact-sm"
          loading={toggle.busy}
          onClick={() => toggle.run()}
        >
          {review.hidden ? t('Show') : t('Hide')}
        </Button>
      }
    >
      <div className="inline">
        <RatingStars rating={review.rating} />
        {dotted(review.author, formatDate(review.createdAt))}
        {review.hidden && <Tag tone="warning">{t('Hidden')}</Tag>}
      </div>
      {review.comment && <p className={`written ${classes.words}`}>{review.comment}</p>}
    </Row>
  );
}
