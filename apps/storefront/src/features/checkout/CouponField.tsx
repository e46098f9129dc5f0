import { Button, TextInput } from '@mantine/core';
import { msg, t } from '@pallu/messages';
import { rich } from '@pallu/messages/react';
import { checkFilled } from '@pallu/rules';
import { useForm } from '@pallu/ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import type { Item } from '../../data/cart-items';
import { storedCoupon } from '../../data/personal';
import { applyCoupon } from '../../data/quote';
import { useStored } from '../../data/stored';
import classes from './Checkout.module.css';

/** `problem` is why a coupon that was applied has stopped holding. */
export function CouponField({
  items,
  problem,
  unchecked,
}: {
  items: Item[];
  problem: string | undefined;
  /** Whether she has used it already is not known until she says who she is. */
  unchecked: boolean | undefined;
}): ReactElement {
  const applied = useStored(storedCoupon);
  const form = useForm({ coupon: '' });
  const { mutateAsync } = useMutation({
    mutationFn: (code: string) => applyCoupon(items, code),
    onSuccess: () => form.set({ coupon: '' }),
  });
  const field = form.field('coupon');

  if (applied) {
    return (
      <div className={`small ${classes.between}`}>
        <p role="status" className={problem && 'problem'}>
          {problem
            ? rich('{coupon} is not applied. {problem}', {
                coupon: <strong>{applied}</strong>,
                problem,
              })
            : unchecked
              ? rich('{coupon} will be applied if you have not used it before.', {
                  coupon: <strong>{applied}</strong>,
                })
              : rich('{coupon} is applied.', { coupon: <strong>{applied}</strong> })}
        </p>
        <button
          type="button"
          className="text-action"
          aria-label={t('Remove coupon')}
          onClick={storedCoupon.clear}
        >
          {t('Remove')}
        </button>
      </div>
    );
  }
  return (
    <form
      className={classes.coupon}
      {...form.props({
        check: ({ coupon }) => ({ coupon: checkFilled(coupon, msg('coupon')) }),
        save: ({ coupon }) => mutateAsync(coupon),
      })}
    >
      <TextInput
        {...field}
        aria-label={t('Coupon code')}
        placeholder={t('Coupon code')}
        autoCapitalize="characters"
        autoComplete="off"
        maxLength={40}
        error={field.error ?? form.failure}
        errorProps={{ role: 'alert' }}
      />
      <Button type="submit" variant="outline" px={20} loading={form.saving}>
        {t('Apply')}
      </Button>
    </form>
  );
}
