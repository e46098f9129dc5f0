import { Button, NativeSelect, TextInput } from '@mantine/core';
import { counted, isUnusualNumber } from '@pallu/rules';
import type { QueueRow } from '@pallu/sdk';
import { type ReactElement, type SubmitEvent, useState } from 'react';
import { Notice } from '../../../components/Notice';
import { Sheet, SheetButtons } from '../../../components/Sheet';
import { CourierField } from '../../../components/shipping/CourierField';
import { nameOf } from '../../../components/shipping/use-bulk';
import { messageOf } from '../../../data/errors';
import { refreshOrders, takeSteps } from '../../../data/today';
import classes from './Today.module.css';
import { labelCodeIn, trackingNumberIn } from './tracking-numbers';
import { useCamera } from './use-camera';

export interface NumberSheetProps {
  /** The packed parcels that are not booked. */
  rows: QueueRow[];
  lastCourier: string;
  /** With `isTracked`, each row's courier and number are new, and are saved too. */
  onDispatch: (rows: QueueRow[], isTracked?: boolean) => void;
  onClose: () => void;
}

interface Outcome {
  tone: 'good' | 'warning' | 'bad';
  text: string;
}

/** Each scan is saved at once; the customers hear only when the parcels are dispatched. */
export function ScanSheet({
  rows,
  lastCourier,
  onDispatch,
  onClose,
}: NumberSheetProps): ReactElement {
  const [courier, setCourier] = useState(
    rows.findLast((row) => row.courier)?.courier ?? lastCourier,
  );
  const [chosen, setChosen] = useState<string>();
  const [saved, setSaved] = useState<Record<string, string>>({});
  const [outcome, setOutcome] = useState<Outcome>();
  const [typed, setTyped] = useState('');
  const numberOf = (row: QueueRow): string => saved[row.labelCode] ?? row.trackingNumber ?? '';
  const next =
    rows.find(({ labelCode }) => labelCode === chosen) ?? rows.find((row) => !numberOf(row));
  const numbered = rows.filter(numberOf);

  async function read(code: string): Promise<Outcome> {
    const [labelCode, number] = [labelCodeIn(code), trackingNumberIn(code)];
    if (labelCode) {
      const row = rows.find((each) => each.labelCode === labelCode);
      setChosen(row?.labelCode);
      return row
        ? { tone: 'good', text: `Now scan the courier’s barcode for ${nameOf(row)}.` }
        : { tone: 'bad', text: `Order ${labelCode} is not waiting for a number here.` };
    }
    if (!number) return { tone: 'bad', text: 'That does not look like a tracking number.' };
    const owner = rows.find((row) => numberOf(row) === number);
    if (owner) return { tone: 'warning', text: `${number} is on ${nameOf(owner)} already.` };
    if (!next)
      return {
        tone: 'warning',
        text: 'Every parcel has a number. To replace one, choose its parcel first.',
      };
    const { id, shipmentId } = next;
    const [failure] = (
      await takeSteps('track', [{ id, shipmentId, courier, trackingNumber: number }])
    ).failed;
    if (failure) return { tone: 'bad', text: failure.message };
    setSaved({ ...saved, [next.labelCode]: number });
    setChosen(undefined);
    void refreshOrders();
    if ('vibrate' in navigator) navigator.vibrate(60);
    return isUnusualNumber(courier, number)
      ? {
          tone: 'warning',
          text: `${nameOf(next)} has ${number}, which is not like ${courier}’s usual numbers.`,
        }
      : { tone: 'good', text: `${nameOf(next)} has ${number}.` };
  }

  async function take(code: string): Promise<void> {
    setOutcome(
      await read(code).catch((error: unknown): Outcome => ({
        tone: 'bad',
        text: `Not saved. ${messageOf(error)}`,
      })),
    );
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    setTyped('');
    void take(typed);
  }

  return (
    <Sheet title="Scan tracking numbers" onClose={onClose}>
      <CourierField value={courier} onChange={setCourier} />
      {courier && (
        <>
          <NativeSelect
            label="The next scan is for"
            data={[
              ...(next ? [] : [{ value: '', label: 'All are done' }]),
              ...rows.map((row) => ({
                value: row.labelCode,
                label: `${nameOf(row)}${numberOf(row) && ` (${numberOf(row)})`}`,
              })),
            ]}
            value={next?.labelCode ?? ''}
            onChange={({ target }) => setChosen(target.value)}
          />
          <Camera onCode={take} />
          <Notice tone={outcome?.tone}>
            {outcome?.text ??
              'Point the camera at the courier’s barcode. For parcels in another order, scan your own label first.'}
          </Notice>
          <form onSubmit={submit}>
            <TextInput
              label="Or type it, and press Enter"
              autoComplete="off"
              autoCapitalize="characters"
              enterKeyHint="done"
              value={typed}
              onChange={({ target }) => setTyped(target.value)}
            />
          </form>
        </>
      )}
      <SheetButtons outcome={`${numbered.length} of ${rows.length} have a number.`}>
        <Button variant="default" onClick={onClose}>
          Later
        </Button>
        <Button disabled={numbered.length === 0} onClick={() => onDispatch(numbered)}>
          Dispatch {counted(numbered.length, 'parcel')}
        </Button>
      </SheetButtons>
    </Sheet>
  );
}

function Camera({ onCode }: { onCode: (code: string) => Promise<void> }): ReactElement {
  const { video, failure } = useCamera(onCode);
  if (failure) return <Notice tone="warning">{failure}</Notice>;
  return (
    <video ref={video} className={classes.camera} aria-label="Camera" autoPlay muted playsInline />
  );
}
