import { Button } from '@mantine/core';
import { say, t } from '@pallu/messages';
import { formatRupees } from '@pallu/rules';
import type { StaffOrder } from '@pallu/sdk';
import { Notice, useConfirm } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { Screenshot } from '../../../components/Screenshot';
import { useAction } from '../../../components/use-action';
import { LABEL_FAULTS } from '../../../data/order-words';
import { rejectClaim } from '../../../data/orders';
import type { OpenDialog } from './dialogs';
import {
  carriedOf,
  dueAtDoorOf,
  mayChooseRest,
  minus,
  mustPayFirst,
  parcelsOf,
  parcelsThatAre,
  parcelsToSend,
} from './parcels';

interface Props {
  order: StaffOrder;
  onOpen: OpenDialog;
}

const SMALL = { variant: 'default', size: 'compact-sm' };

function Claims({ order, onOpen }: Props): ReactElement[] {
  const confirm = useConfirm();
  const reject = useAction((claim: StaffOrder['claims'][number]) => rejectClaim(order, claim));
  return order.claims.map((claim) => {
    const { reference, screenshotId, amount } = claim;
    const key = screenshotId ?? reference;
    const name = reference || formatRupees(amount);
    const question = {
      title: t('Did {amount} not come?', { amount: formatRupees(amount) }),
      message: !reference
        ? t(
            'The customer is told that you could not find it. If another amount came, tap Confirm and change the amount.',
          )
        : t(
            'The customer is asked to check reference {reference}. If another amount came, tap Confirm and change the amount.',
            { reference },
          ),
      action: t('Not received'),
    };
    return (
      <Notice key={key} tone="warning">
        {!reference
          ? t(
              'The customer says that she has paid {amount} by UPI, and sent a screenshot. Find it in your account.',
              { amount: formatRupees(amount) },
            )
          : t(
              'The customer says that she has paid {amount} by UPI, with reference {reference}. Find it in your account.',
              { amount: formatRupees(amount), reference },
            )}
        <div className="inline">
          {screenshotId && <Screenshot id={screenshotId} amount={amount} />}
          <Button
            {...SMALL}
            aria-label={t('Confirm {reference}', { reference: name })}
            onClick={() => onOpen('record-payment', key)}
          >
            {t('Confirm')}
          </Button>
          <Button
            {...SMALL}
            aria-label={t('Not received: {reference}', { reference: name })}
            onClick={() => confirm(question, () => reject.run(claim))}
          >
            {t('Not received')}
          </Button>
        </div>
      </Notice>
    );
  });
}

function Unpaid({ order, onOpen }: Props): ReactElement {
  return (
    <Notice tone="bad">
      {t('Not paid in full. Do not send it until the customer pays {amount}.', {
        amount: formatRupees(order.payable),
      })}
      {mayChooseRest(order) && (
        <Button {...SMALL} onClick={() => onOpen('rest')}>
          {t('Change to COD')}
        </Button>
      )}
    </Notice>
  );
}

function OldLabels({ order, onOpen }: Props): ReactElement[] {
  return parcelsToSend(order).flatMap(({ key, place, label, steps }) =>
    label?.outdated ? (
      <Notice key={key} tone="bad">
        {t(
          '{parcel, plural, =0 {Do not send the parcel with its old label.} other {Do not send parcel # with its old label.}}',
          { parcel: place },
        )}{' '}
        {say(LABEL_FAULTS[label.outdated])}
        <div className="inline">
          <Button {...SMALL} onClick={() => onOpen('print', key)}>
            {t('Print again')}
          </Button>
          {/* A step that names no parcel means the packed one, if there is one. */}
          {steps.includes('dispatch') &&
            (!steps.includes('pack') || parcelsToSend(order).length === 1) && (
              <Button {...SMALL} onClick={() => onOpen('old-label', key)}>
                {t('Send with the old label')}
              </Button>
            )}
        </div>
      </Notice>
    ) : (
      []
    ),
  );
}

function TooHigh({ order, onOpen }: Props): ReactElement {
  const amountDue = dueAtDoorOf(order);
  const carried = carriedOf(order);
  return (
    <Notice tone="bad">
      {amountDue > 0
        ? t('The courier will collect {amount}, but the customer now owes only {owed}.', {
            amount: formatRupees(carried),
            owed: formatRupees(amountDue),
          })
        : t('The courier will collect {amount}, but the customer now owes nothing.', {
            amount: formatRupees(carried),
          })}{' '}
      {t(
        'Ask the courier to change the amount. If they cannot, you must refund {amount} after delivery.',
        { amount: formatRupees(minus(carried, amountDue)) },
      )}
      {parcelsThatAre(order, 'in-transit').map(
        ({ key, place, collect }) =>
          collect > 0 && (
            <Button key={key} {...SMALL} onClick={() => onOpen('parcel-cash', key)}>
              {t(
                '{parcel, plural, =0 {Change the COD of the parcel} other {Change the COD of parcel #}}',
                { parcel: place },
              )}
            </Button>
          ),
      )}
    </Notice>
  );
}

function Unsure({ order, onOpen }: Props): ReactElement[] {
  return parcelsOf(order)
    .filter(({ unsure }) => unsure)
    .map(({ key, place }) => (
      <Notice key={key} tone="bad">
        {t(
          '{parcel, plural, =0 {The COD amount of the parcel was not saved by the older version of your shop.} other {The COD amount of parcel # was not saved by the older version of your shop.}}',
          { parcel: place },
        )}{' '}
        {t(
          'Find it on the label or the courier’s report, and type it in. Until then, the amounts on this order may be wrong.',
        )}
        <Button {...SMALL} onClick={() => onOpen('parcel-cash', key)}>
          {t('Type the COD amount')}
        </Button>
      </Notice>
    ));
}

/** What the seller must settle about an order's money and labels, each with the way to do so. */
export function MoneyNotices(props: Props): ReactElement {
  const { attention } = props.order;
  // The amounts in the others would be guesses.
  const isSure = !attention.includes('cod-to-check');
  return (
    <>
      <Claims {...props} />
      <Unsure {...props} />
      {isSure && attention.includes('cod-too-high') && <TooHigh {...props} />}
      {isSure && (mustPayFirst(props.order) ? <Unpaid {...props} /> : <OldLabels {...props} />)}
    </>
  );
}
