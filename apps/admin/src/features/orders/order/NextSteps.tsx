import { Button } from '@mantine/core';
import { msg, type Phrase, say, t } from '@pallu/messages';
import type { StaffOrder } from '@pallu/sdk';
import { ActionBar, Sheet, useConfirm } from '@pallu/ui/office';
import { IconDots } from '@tabler/icons-react';
import { type ReactElement, useState } from 'react';
import { useAction } from '../../../components/use-action';
import { confirmCod, takeStep } from '../../../data/orders';
import type { OpenDialog } from './dialogs';
import classes from './Order.module.css';
import { mustPayFirst } from './parcels';
import { DELIVERED } from './questions';
import { TellShopperButton } from './TellShopperButton';

/** A claim is rejected on its own notice. */
type Step = Exclude<StaffOrder['steps'][number], 'reject-payment'>;

const LABELS: Record<Step, Phrase> = {
  'confirm-cod': msg('Confirm order'),
  'quote-shipping': msg('Price the shipping'),
  pack: msg('Mark packed'),
  dispatch: msg('Dispatch'),
  deliver: msg('Mark delivered'),
  refuse: msg('Parcel refused'),
  return: msg('Take a return'),
  cancel: msg('Cancel order'),
  refund: msg('Refund'),
  'record-payment': msg('Record payment'),
  'change-address': msg('Change address'),
};

const AGREED = {
  confirmation: {
    title: msg('Has the customer said yes?'),
    message: msg('The order then goes to “To pack”.'),
    action: msg('Confirm order'),
  },
  advance: {
    title: msg('Send it without the advance?'),
    message: msg('The courier will collect the whole amount.'),
    action: msg('Confirm order'),
  },
};

/** Where a step could mean any of several parcels, it is taken on the parcel's own row. */
function needsAParcel({ shipments }: StaffOrder, step: Step): boolean {
  const count = (status: string): number =>
    shipments.filter((parcel) => parcel.status === status).length;
  if (step === 'dispatch') return count('packed') > 1;
  return (step === 'deliver' || step === 'refuse') && (count('in-transit') || count('packed')) > 1;
}

/** Of the steps that the server allows, the one that the seller most likely came for. */
function likeliestStep(order: StaffOrder, steps: Step[]): Step | undefined {
  const { status, attention, amendments } = order;
  const hasOldLabel = order.parcels.some(({ label }) => label?.outdated);
  const candidates: (Step | false)[] = [
    attention.includes('upi-to-confirm') && 'record-payment',
    attention.includes('refund-due') && 'refund',
    attention.includes('parcel-refused') && 'return',
    attention.includes('cod-to-confirm') && 'confirm-cod',
    'quote-shipping',
    mustPayFirst(order) && 'record-payment',
    'pack',
    ...(hasOldLabel ? [] : (['dispatch', 'deliver'] as const)),
    amendments.some((each) => each.status === 'awaiting') && 'return',
    (status === 'delivered' || order.courierOwes > 0) && 'record-payment',
  ];
  return candidates.find((step): step is Step => step !== false && steps.includes(step));
}

export function NextSteps({
  order,
  onOpen,
}: {
  order: StaffOrder;
  onOpen: OpenDialog;
}): ReactElement {
  const [listing, setListing] = useState(false);
  const confirm = useConfirm();
  const pack = useAction(() => takeStep(order, { step: 'pack' }), {
    done: t('Packed'),
    undo(packed) {
      const parcel = packed.shipments.find(
        ({ _id }) => !order.shipments.some((each) => each._id === _id),
      );
      return takeStep(packed, { step: 'undo', shipmentId: parcel?._id });
    },
  });
  const deliver = useAction(() => takeStep(order, { step: 'deliver' }));
  const accept = useAction(() => confirmCod(order));
  const steps = order.steps
    .filter((step) => step !== 'reject-payment')
    .filter((step) => !needsAParcel(order, step));
  const likeliest = likeliestStep(order, steps);
  // The address has its own button, beside it.
  const others = steps
    .filter((step) => step !== likeliest && step !== 'change-address')
    .sort((left, right) => Number(left === 'cancel') - Number(right === 'cancel'));

  function start(step: Step): void {
    setListing(false);
    if (step === 'pack') pack.run();
    else if (step === 'deliver') confirm(DELIVERED, deliver.run);
    else if (step === 'confirm-cod')
      confirm(AGREED[order.awaits === 'advance' ? 'advance' : 'confirmation'], accept.run);
    else onOpen(step);
  }

  return (
    <>
      <ActionBar>
        {others.length > 0 && (
          <Button
            variant="default"
            hiddenFrom="md"
            className={classes.more}
            aria-label={t('More steps')}
            onClick={() => setListing(true)}
          >
            <IconDots size={20} />
          </Button>
        )}
        {others.map((step) => (
          <Button key={step} variant="default" visibleFrom="md" onClick={() => start(step)}>
            {say(LABELS[step])}
          </Button>
        ))}
        <TellShopperButton order={order} px="sm" variant={likeliest ? 'default' : 'filled'}>
          {likeliest ? 'WhatsApp' : t('Send on WhatsApp')}
        </TellShopperButton>
        {likeliest && (
          <Button px="sm" loading={pack.busy || deliver.busy} onClick={() => start(likeliest)}>
            {say(LABELS[likeliest])}
          </Button>
        )}
      </ActionBar>
      {listing && (
        <Sheet title={t('More steps')} onClose={() => setListing(false)}>
          {others.map((step) => (
            <Button key={step} variant="default" onClick={() => start(step)}>
              {say(LABELS[step])}
            </Button>
          ))}
        </Sheet>
      )}
    </>
  );
}
