import { Button, NativeSelect, TextInput } from '@mantine/core';
import { t } from '@pallu/messages';
import { isUnusualNumber } from '@pallu/rules';
import type { QueueRow } from '@pallu/sdk';
import { Notice, Sheet, SheetButtons } from '@pallu/ui/office';
import { type ReactElement, type SubmitEvent, useState } from 'react';
import { Camera } from '../../../components/scanning/Camera';
import { CourierField } from '../../../components/shipping/CourierField';
import { isSame, nameOf } from '../../../components/shipping/use-bulk';
import { messageOf } from '../../../data/errors';
import { refreshOrders, takeSteps } from '../../../data/today';
import { dotted } from '../../../data/words';
import { labelCodeIn, trackingNumberIn } from './tracking-numbers';

export interface NumberSheetProps {
  /** The packed parcels that are not booked. */
  rows: QueueRow[];
  lastCourier: string;
  /** With `isTracked`, each row's courier and number are new, and are saved too. */
  onDispatch: (rows: QueueRow[], isTracked?: boolean) => void;
  onClose: () => void;
}

type Tracking = Pick<QueueRow, 'courier' | 'trackingNumber'>;

interface Outcome {
  tone: 'good' | 'warning' | 'bad';
  text: string;
}

function wordSaved(parcels: QueueRow[], courier?: string): string {
  const [count, order] = [parcels.length, `#${parcels[0]?.labelCode ?? ''}`];
  return courier
    ? t(
        '{count, plural, =1 {You saved {order} with {courier}.} other {You saved # parcels with {courier}.}} Is that wrong?',
        { count, order, courier },
      )
    : t(
        '{count, plural, =1 {You saved {order} with no courier.} other {You saved # parcels with no courier.}} Is that wrong?',
        { count, order },
      );
}

/** Each scan is saved at once; the customers hear only when the parcels are dispatched. */
export function ScanSheet({
  rows: listed,
  lastCourier,
  onDispatch,
  onClose,
}: NumberSheetProps): ReactElement {
  const [courier, setCourier] = useState(
    listed.findLast((row) => row.courier)?.courier ?? lastCourier,
  );
  const [chosen, setChosen] = useState<string>();
  const [saved, setSaved] = useState<Record<string, Tracking>>({});
  const [outcome, setOutcome] = useState<Outcome>();
  const [typed, setTyped] = useState('');
  const rows = listed.map((row) => ({ ...row, ...saved[row.labelCode] }));
  const picked = rows.find(({ labelCode }) => labelCode === chosen);
  const next = picked ?? rows.find((row) => !row.trackingNumber);
  const numbered = rows.filter((row) => row.trackingNumber);
  // One pile may go with two couriers, so choosing another changes no earlier parcel by itself.
  const withOthers = (picked?.trackingNumber ? [picked] : numbered).filter(
    (row) => row.courier !== courier,
  );

  /** Throws the first refusal, once the other parcels are saved. */
  async function save(parcels: QueueRow[], tracking: Tracking): Promise<void> {
    const { failed } = await takeSteps(
      'track',
      parcels.map(({ id, shipmentId }) => ({ id, shipmentId, ...tracking })),
    );
    const done = parcels.filter((row) => !failed.some((failure) => isSame(failure, row)));
    setSaved((before) => ({
      ...before,
      ...Object.fromEntries(
        done.map(({ labelCode }) => [labelCode, { ...before[labelCode], ...tracking }]),
      ),
    }));
    void refreshOrders();
    if (failed[0]) throw new Error(failed[0].message);
    setChosen(undefined);
  }

  async function correct(parcels: QueueRow[]): Promise<Outcome> {
    await save(parcels, { courier });
    return {
      tone: 'good',
      text: t(
        '{count, plural, =1 {{order} will go with {courier}.} other {# parcels will go with {courier}.}}',
        { count: parcels.length, order: `#${parcels[0]?.labelCode ?? ''}`, courier },
      ),
    };
  }

  async function read(code: string): Promise<Outcome> {
    const [labelCode, number] = [labelCodeIn(code), trackingNumberIn(code)];
    if (labelCode) {
      const row = rows.find((each) => each.labelCode === labelCode);
      setChosen(row?.labelCode);
      return row
        ? {
            tone: 'good',
            text: t('Now scan the courier’s barcode for {order}.', { order: nameOf(row) }),
          }
        : {
            tone: 'bad',
            text: t('Order {number} is not waiting for a number here.', { number: labelCode }),
          };
    }
    if (!number) return { tone: 'bad', text: t('That does not look like a tracking number.') };
    const owner = rows.find((row) => row.trackingNumber === number);
    if (owner)
      return {
        tone: 'warning',
        text: t('{number} is on {order} already.', { number, order: nameOf(owner) }),
      };
    if (!next)
      return {
        tone: 'warning',
        text: t('Every parcel has a number. To replace one, choose its parcel first.'),
      };
    await save([next], { courier, trackingNumber: number });
    if ('vibrate' in navigator) navigator.vibrate(60);
    return isUnusualNumber(courier, number)
      ? {
          tone: 'warning',
          text: t('{order} has {number}, which is not like {courier}’s usual numbers.', {
            order: nameOf(next),
            number,
            courier,
          }),
        }
      : { tone: 'good', text: t('{order} has {number}.', { order: nameOf(next), number }) };
  }

  async function tell(work: Promise<Outcome>): Promise<void> {
    setOutcome(
      await work.catch((error: unknown): Outcome => ({
        tone: 'bad',
        text: t('Not saved. {message}', { message: messageOf(error) }),
      })),
    );
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    setTyped('');
    void tell(read(typed));
  }

  return (
    <Sheet title={t('Scan tracking numbers')} onClose={onClose}>
      <CourierField value={courier} onChange={setCourier} />
      {courier && (
        <>
          {[...new Set(withOthers.map((row) => row.courier))].map((other) => {
            const parcels = withOthers.filter((row) => row.courier === other);
            return (
              <Notice key={other ?? ''}>
                <p>{wordSaved(parcels, other)}</p>
                <Button variant="default" onClick={() => void tell(correct(parcels))}>
                  {t('Change to {courier}', { courier })}
                </Button>
              </Notice>
            );
          })}
          <NativeSelect
            label={t('The next scan is for')}
            data={[
              ...(next ? [] : [{ value: '', label: t('All are done') }]),
              ...rows.map((row) => ({
                value: row.labelCode,
                label: `${nameOf(row)}${row.trackingNumber ? ` (${dotted(row.courier, row.trackingNumber)})` : ''}`,
              })),
            ]}
            value={next?.labelCode ?? ''}
            onChange={({ target }) => setChosen(target.value)}
          />
          <Camera onCode={(code) => tell(read(code))} />
          <Notice tone={outcome?.tone}>
            {outcome?.text ??
              t(
                'Point the camera at the courier’s barcode. To choose a different parcel, scan your own label first.',
              )}
          </Notice>
          <form onSubmit={submit}>
            <TextInput
              label={t('Or type it, and press Enter')}
              autoComplete="off"
              autoCapitalize="characters"
              enterKeyHint="done"
              value={typed}
              onChange={({ target }) => setTyped(target.value)}
            />
          </form>
        </>
      )}
      <SheetButtons
        outcome={t('{count} of {total} have a number.', {
          count: numbered.length,
          total: rows.length,
        })}
      >
        <Button variant="default" onClick={onClose}>
          {t('Later')}
        </Button>
        <Button disabled={numbered.length === 0} onClick={() => onDispatch(numbered)}>
          {t('{count, plural, one {Dispatch # parcel} other {Dispatch # parcels}}', {
            count: numbered.length,
          })}
        </Button>
      </SheetButtons>
    </Sheet>
  );
}
