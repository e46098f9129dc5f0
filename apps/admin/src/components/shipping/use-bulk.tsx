import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import type { BulkResult } from '@pallu/sdk';
import { Row, Rows, Sheet, SheetButtons, WorkProgress } from '@pallu/ui/office';
import { type ReactElement, type ReactNode, useRef, useState } from 'react';
import { toast } from 'react-hot-toast/headless';
import { messageOf } from '../../data/errors';
import { type ParcelKey, refreshOrders } from '../../data/today';
import { dotted } from '../../data/words';

/** Few enough to a call that the bar moves, and that a dropped call leaves little in doubt. */
const BATCH = 25;

export interface NamedParcel extends Subject {
  labelCode: string;
  name: string;
}

export function nameOf({ labelCode, name }: NamedParcel): string {
  return dotted(`#${labelCode}`, name);
}

type Subject = ParcelKey & { reference?: string; screenshotId?: string };

export function isSame(left: Subject, right: Subject): boolean {
  return (
    left.id === right.id &&
    left.screenshotId === right.screenshotId &&
    (left.reference ?? right.reference) === (right.reference ?? left.reference) &&
    (left.shipmentId ?? right.shipmentId) === (right.shipmentId ?? left.shipmentId)
  );
}

export function FailureList({
  parcels,
  failed,
}: {
  parcels: NamedParcel[];
  failed: BulkResult['failed'];
}): ReactElement {
  return (
    <Rows>
      {failed.map((failure) => {
        const parcel = parcels.find((each) => isSame(each, failure));
        return (
          <Row
            key={failure.screenshotId ?? failure.reference ?? failure.shipmentId ?? failure.id}
            title={parcel && nameOf(parcel)}
          >
            {failure.message}
          </Row>
        );
      })}
    </Rows>
  );
}

export interface BulkAction<Parcel> {
  /** Such as "Packing". */
  doing: string;
  /** Such as "3 orders packed". */
  done: (count: number) => string;
  parcels: Parcel[];
  send: (batch: Parcel[]) => Promise<BulkResult>;
  /** With those that were done, once any failures have been read. */
  onEnd?: (done: Parcel[]) => void;
}

export interface Bulk {
  run: <Parcel extends NamedParcel>(action: BulkAction<Parcel>) => void;
  /** Its progress, and then what it could not do. */
  sheet: ReactNode;
}

export function useBulk(): Bulk {
  const [sheet, setSheet] = useState<ReactNode>();
  const running = useRef(false);

  async function run<Parcel extends NamedParcel>({
    doing,
    done,
    parcels,
    send,
    onEnd,
  }: BulkAction<Parcel>): Promise<void> {
    const failed: BulkResult['failed'] = [];
    let isShown = false;
    for (let at = 0; at < parcels.length; at += BATCH) {
      setSheet(
        <Sheet title={doing}>
          <WorkProgress label={doing} done={at} total={parcels.length} />
        </Sheet>,
      );
      try {
        const result = await send(parcels.slice(at, at + BATCH));
        failed.push(...result.failed);
        isShown = 'today' in result;
      } catch (error) {
        isShown = false;
        const message = `${messageOf(error)} ${t('It is safe to try again.')}`;
        failed.push(
          ...parcels.slice(at).map(({ id, shipmentId, reference, screenshotId }) => ({
            id,
            shipmentId,
            reference,
            screenshotId,
            message,
          })),
        );
        break;
      }
    }
    const refreshing = refreshOrders();
    if (!isShown) await refreshing;
    const succeeded = parcels.filter((parcel) => !failed.some((each) => isSame(each, parcel)));

    function end(): void {
      running.current = false;
      setSheet(undefined);
      onEnd?.(succeeded);
    }

    if (failed.length === 0) {
      toast.success(done(parcels.length));
      end();
      return;
    }
    setSheet(
      <Sheet
        key="result"
        title={t('{done} done, {failed} not done', {
          done: succeeded.length,
          failed: failed.length,
        })}
        onClose={end}
      >
        <FailureList parcels={parcels} failed={failed} />
        <SheetButtons>
          <Button onClick={end}>{t('Got it')}</Button>
        </SheetButtons>
      </Sheet>,
    );
  }

  return {
    sheet,
    run(action) {
      if (running.current) return;
      running.current = true;
      void run(action);
    },
  };
}

/** For work that the server takes one order at a time. */
export function oneByOne<Parcel extends ParcelKey>(
  work: (parcel: Parcel) => Promise<unknown>,
): (batch: Parcel[]) => Promise<BulkResult> {
  return async (batch) => {
    const result: BulkResult = { done: [], failed: [] };
    for (const parcel of batch)
      await work(parcel).then(
        () => result.done.push(parcel.id),
        (error: unknown) => result.failed.push({ id: parcel.id, message: messageOf(error) }),
      );
    return result;
  };
}
