import { Button } from '@mantine/core';
import { formatMoney } from '@pallu/rules';
import type { StaffOrder } from '@pallu/sdk';
import type { ReactElement } from 'react';
import { useConfirm } from '../../../components/confirm';
import { Notice } from '../../../components/Notice';
import { useAction } from '../../../components/use-action';
import { LABEL_FAULTS } from '../../../data/order-words';
import { rejectUpiReference } from '../../../data/orders';
import type { OpenDialog } from './dialogs';
import {
  carriedOf,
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
  const reject = useAction((reference: string) => rejectUpiReference(order, reference));
  return order.claims.map(({ reference, amount }) => {
    const question = {
      title: `Did ${formatMoney(amount)} not come?`,
      message: `The customer is asked to check reference ${reference}. If another amount came, tap Confirm and change the amount.`,
      action: 'Not received',
    };
    return (
      <Notice key={reference} tone="warning">
        The customer says that she has paid {formatMoney(amount)} by UPI, with reference {reference}
        . Find it in your account.
        <div className="inline">
          <Button
            {...SMALL}
            aria-label={`Confirm ${reference}`}
            onClick={() => onOpen('record-payment', reference)}
          >
            Confirm
          </Button>
          <Button
            {...SMALL}
            aria-label={`Not received: ${reference}`}
            onClick={() => confirm(question, () => reject.run(reference))}
          >
            Not received
          </Button>
        </div>
      </Notice>
    );
  });
}

function Unpaid({ order, onOpen }: Props): ReactElement {
  return (
    <Notice tone="bad">
      Not paid in full. Do not send it until the customer pays {formatMoney(order.payable)}.
      {mayChooseRest(order) && (
        <Button {...SMALL} onClick={() => onOpen('rest')}>
          Change to COD
        </Button>
      )}
    </Notice>
  );
}

function OldLabels({ order, onOpen }: Props): ReactElement[] {
  return parcelsToSend(order).flatMap(({ key, name, label, steps }) =>
    label?.outdated ? (
      <Notice key={key} tone="bad">
        Do not send {name} with its old label. {LABEL_FAULTS[label.outdated]}
        <div className="inline">
          <Button {...SMALL} onClick={() => onOpen('print', key)}>
            Print again
          </Button>
          {/* A step that names no parcel means the packed one, if there is one. */}
          {steps.includes('dispatch') &&
            (!steps.includes('pack') || parcelsToSend(order).length === 1) && (
              <Button {...SMALL} onClick={() => onOpen('old-label', key)}>
                Send with the old label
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
  const { amountDue } = order;
  const carried = carriedOf(order);
  return (
    <Notice tone="bad">
      The courier will collect {formatMoney(carried)}, but the customer now owes{' '}
      {amountDue > 0 ? `only ${formatMoney(amountDue)}` : 'nothing'}. Ask the courier to change the
      amount. If they cannot, you must refund {formatMoney(minus(carried, amountDue))} after
      delivery.
      {parcelsThatAre(order, 'in-transit').map(
        ({ key, name, collect }) =>
          collect > 0 && (
            <Button key={key} {...SMALL} onClick={() => onOpen('parcel-cash', key)}>
              Change the COD of {name}
            </Button>
          ),
      )}
    </Notice>
  );
}

function Unsure({ order, onOpen }: Props): ReactElement[] {
  return parcelsOf(order)
    .filter(({ unsure }) => unsure)
    .map(({ key, name }) => (
      <Notice key={key} tone="bad">
        The COD amount of {name} was not saved by the older version of your shop. Find it on the
        label or the courier’s report, and type it in. Until then, the amounts on this order may be
        wrong.
        <Button {...SMALL} onClick={() => onOpen('parcel-cash', key)}>
          Type the COD amount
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
