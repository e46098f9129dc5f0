import { Button, Textarea } from '@mantine/core';
import { t } from '@pallu/messages';
import type { OrderDetail, OrderLine } from '@pallu/sdk';
import { FormError, toast, useForm } from '@pallu/ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { writeReview } from '../../data/orders';
import classes from './Orders.module.css';

const RATINGS = [1, 2, 3, 4, 5];

function ReviewForm({
  token,
  line: { productId, name },
}: {
  token: string;
  line: OrderLine;
}): ReactElement {
  const form = useForm({ rating: '', comment: '' });
  const { error: unrated, ...rating } = form.field('rating');
  const { mutateAsync } = useMutation({
    mutationFn: (values: typeof form.values) =>
      writeReview(token, { productId, rating: Number(values.rating), comment: values.comment }),
    onSuccess: (message) => toast.success(message),
  });
  return (
    <form
      className="stack"
      {...form.props({
        check: (values) => ({
          rating: values.rating ? undefined : t('Please choose from one to five stars.'),
        }),
        save: mutateAsync,
      })}
    >
      <fieldset className={classes.stars}>
        <legend>{name}</legend>
        {RATINGS.map((stars) => (
          <input
            key={stars}
            {...rating}
            type="radio"
            value={stars}
            aria-label={t('{stars, plural, one {# star} other {# stars}}', { stars })}
            checked={rating.value === String(stars)}
            data-lit={stars <= Number(rating.value) || undefined}
          />
        ))}
      </fieldset>
      <Textarea
        label={t('Your review (optional)')}
        description={t('It is shown with your first name.')}
        rows={3}
        maxLength={2000}
        {...form.field('comment')}
      />
      <FormError message={unrated ?? form.failure} />
      <div>
        <Button type="submit" variant="outline" loading={form.saving}>
          {t('Send Review')}
        </Button>
      </div>
    </form>
  );
}

export function ReviewForms({
  order: { token, products, reviewable },
}: {
  order: OrderDetail;
}): ReactElement | null {
  const lines = reviewable.flatMap(
    (id) => products.find(({ productId }) => productId === id) ?? [],
  );
  if (lines.length === 0) return null;
  return (
    <section className="stack">
      <h2>{t('How do you like it?')}</h2>
      {lines.map((line) => (
        <ReviewForm key={line.productId} token={token} line={line} />
      ))}
    </section>
  );
}
