import { Button } from '@mantine/core';
import { msg, t } from '@pallu/messages';
import { useConfirm } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { answerFailedDelivery, type FailureAnswer } from '../../data/bookings';
import { useAction } from '../use-action';

const SEND_BACK = {
  title: msg('Send it back?'),
  message: msg(
    'The courier brings the parcel back to you. Its pieces go on sale when you take the return.',
  ),
  action: msg('Send it back'),
};

/** The seller's two answers to a failed delivery. */
export function FailureButtons({ bookingId }: { bookingId: string }): ReactElement {
  const confirm = useConfirm();
  const answer = useAction((action: FailureAnswer) => answerFailedDelivery(bookingId, action), {
    done: t('The courier has been told'),
  });
  return (
    <>
      <Button size="compact-md" loading={answer.busy} onClick={() => answer.run('try-again')}>
        {t('Try again')}
      </Button>
      <Button
        size="compact-md"
        variant="default"
        disabled={answer.busy}
        onClick={() => confirm(SEND_BACK, () => answer.run('send-back'))}
      >
        {t('Send it back')}
      </Button>
    </>
  );
}
