import { Button, TextInput } from '@mantine/core';
import { say, t } from '@pallu/messages';
import { formatDateTime } from '@pallu/rules';
import type { OrderProgress } from '@pallu/sdk';
import { Facts, FormError, PhoneField, Steps, useForm } from '@pallu/ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { trackOrder } from '../../data/orders';
import { useShop } from '../../data/shop';
import { checkPhoneBeside } from '../../data/validation';
import { JOURNEY, STATUSES } from './wording';

const ORDER_NUMBER = /^\s*#?\s*(\d{1,9})\s*$/;

function Progress({ progress }: { progress: OrderProgress }): ReactElement {
  const { heading, status, timeline, parcels } = progress;
  const reached = JOURNEY.indexOf(status);
  const history = Object.fromEntries(
    timeline.map((step) => [
      step.status === 'pending' ? t('Placed') : say(STATUSES[step.status].label),
      formatDateTime(step.at),
    ]),
  );
  const sent = parcels.map((parcel) =>
    [say(STATUSES[parcel.status].label), parcel.courier].filter(Boolean).join(', '),
  );
  return (
    <section className="panel stack" aria-label={t('Your order')}>
      <h2>{heading}</h2>
      {reached >= 0 && (
        <Steps
          label={t('Progress')}
          steps={JOURNEY.map((each) => say(STATUSES[each].label))}
          reached={reached}
        />
      )}
      <Facts facts={{ [t('Parcels')]: sent.join('\n'), ...history }} />
      <p className="muted small">{t('For everything else, open the link that we sent you.')}</p>
    </section>
  );
}

export function TrackForm(): ReactElement {
  const sendsAbroad = useShop().shipping.countries.length > 0;
  const form = useForm({ number: '', phone: '' });
  const { mutateAsync, data: progress } = useMutation({ mutationFn: trackOrder });
  return (
    <div className="stack loose">
      <form
        className="stack"
        {...form.props({
          check: ({ number, phone }) => ({
            number: ORDER_NUMBER.test(number) ? undefined : t('Please enter the order’s number.'),
            phone: checkPhoneBeside(undefined, phone),
          }),
          save: ({ number, phone }) =>
            mutateAsync({ number: Number(ORDER_NUMBER.exec(number)?.[1]), phone }),
        })}
      >
        <TextInput
          label={t('Order number')}
          inputMode="numeric"
          autoComplete="off"
          aria-required
          {...form.field('number')}
        />
        <PhoneField
          label={t('Phone')}
          description={
            sendsAbroad ? t('Outside India, begin with + and the country code.') : undefined
          }
          {...form.field('phone')}
        />
        <FormError message={form.failure} />
        <Button type="submit" loading={form.saving}>
          {t('Track')}
        </Button>
      </form>
      <div aria-live="polite">{progress && <Progress progress={progress} />}</div>
    </div>
  );
}
