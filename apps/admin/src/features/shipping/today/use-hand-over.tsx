import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import type { QueueRow, Today } from '@pallu/sdk';
import { Notice, Sheet, SheetButtons } from '@pallu/ui/office';
import { IconClipboardText, IconScan } from '@tabler/icons-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { BookSheet } from '../../../components/shipping/BookSheet';
import { CourierField } from '../../../components/shipping/CourierField';
import { PickupSheet } from '../../../components/shipping/PickupSheet';
import { PrintSheet } from '../../../components/shipping/PrintSheet';
import type { NamedParcel } from '../../../components/shipping/use-bulk';
import { oldLabelWords } from '../../../data/order-words';
import { useMay } from '../../../data/session';
import { takeSteps } from '../../../data/today';
import { PasteSheet } from './PasteSheet';
import type { QueueProps } from './QueueView';
import { isBooked, isStopped } from './queues';
import { type NumberSheetProps, ScanSheet } from './ScanSheet';

type Open =
  | { sheet: 'scan' | 'paste' }
  | { sheet: 'book' | 'print' | 'dispatch' | 'old-label'; rows: QueueRow[] }
  | { sheet: 'pickup'; parcels: NamedParcel[]; wasAsked?: boolean };

function DispatchSheet({
  rows,
  lastCourier,
  withOldLabel,
  onDispatch,
  onClose,
}: NumberSheetProps & { withOldLabel?: boolean }): ReactElement {
  const [courier, setCourier] = useState(lastCourier);
  const bare = rows.filter(({ trackingNumber }) => !trackingNumber).length;
  return (
    <Sheet
      title={withOldLabel ? t('Send with the old label?') : t('Hand them to the courier')}
      onClose={onClose}
    >
      {withOldLabel &&
        rows.map(
          ({ labelCode, labelOutdated, labelCollect = 0 }) =>
            labelOutdated && (
              <Notice key={labelCode} tone="warning">
                {oldLabelWords(labelOutdated, labelCollect)}
              </Notice>
            ),
        )}
      <p>
        {t('Each customer is told that her parcel is on its way.')}{' '}
        {bare > 0 &&
          t(
            '{count, plural, one {# parcel has no tracking number. You can add it later.} other {# parcels have no tracking number. You can add them later.}}',
            { count: bare },
          )}
      </p>
      {bare > 0 && <CourierField value={courier} onChange={setCourier} />}
      <SheetButtons>
        <Button variant="default" onClick={onClose}>
          {t('Go back')}
        </Button>
        <Button
          onClick={() =>
            onDispatch(
              rows.map((row) =>
                row.trackingNumber
                  ? { ...row, courier: undefined, trackingNumber: undefined }
                  : { ...row, courier, trackingNumber: undefined },
              ),
              true,
            )
          }
        >
          {t('{count, plural, one {Dispatch # parcel} other {Dispatch # parcels}}', {
            count: rows.length,
          })}
        </Button>
      </SheetButtons>
    </Sheet>
  );
}

interface HandingOver {
  /** For parcels that are not ticked: scanning and pasting their numbers. */
  tools: ReactNode;
  /** For the ticked ones. */
  buttons: ReactNode;
  sheets: ReactNode;
  open: (sheet: Open) => void;
}

/** Packed parcels: booked through the service, or given their numbers by hand. */
export function useHandOver(
  today: Today,
  { rows, selected, bulk, onEnd }: Omit<QueueProps, 'onSelect'>,
): HandingOver {
  const [open, setOpen] = useState<Open>();
  const mayBook = useMay('orders') && today.courierService !== null;
  const byHand = rows.filter((row) => !isBooked(row) && !isStopped(row));
  const booked = selected.filter(isBooked);
  const bookable = mayBook ? selected.filter((row) => !isBooked(row) && !row.trackingNumber) : [];
  const close = (): void => setOpen(undefined);

  function dispatch(parcels: QueueRow[], isTracked = false, oldLabel?: boolean): void {
    close();
    bulk.run({
      doing: t('Dispatching'),
      done: (count) =>
        t('{count, plural, one {# order dispatched} other {# orders dispatched}}', { count }),
      parcels,
      send: (batch) =>
        takeSteps(
          'dispatch',
          batch.map(({ id, shipmentId, courier, trackingNumber }) => ({
            id,
            shipmentId,
            oldLabel,
            ...(isTracked && { courier, trackingNumber }),
          })),
        ),
      onEnd,
    });
  }

  const numbering = { lastCourier: today.lastCourier, onDispatch: dispatch, onClose: close };
  const tools = byHand.length > 0 && (
    <>
      <Button
        variant="default"
        size="compact-md"
        leftSection={<IconScan size={18} />}
        onClick={() => setOpen({ sheet: 'scan' })}
      >
        {t('Scan')}
      </Button>
      <Button
        variant="default"
        size="compact-md"
        leftSection={<IconClipboardText size={18} />}
        onClick={() => setOpen({ sheet: 'paste' })}
      >
        {t('Paste')}
      </Button>
    </>
  );
  const hasMain = bookable.length + booked.length > 0;

  return {
    tools,
    open: setOpen,
    buttons: selected.length > 0 && (
      <>
        <Button
          variant={hasMain ? 'default' : 'filled'}
          px="sm"
          onClick={() => setOpen({ sheet: 'dispatch', rows: selected })}
        >
          {t('Dispatch')}
        </Button>
        {bookable.length > 0 && (
          <Button px="sm" onClick={() => setOpen({ sheet: 'book', rows: bookable })}>
            {t('Book courier')}
          </Button>
        )}
        {bookable.length === 0 && booked.length > 0 && (
          <Button
            px="sm"
            onClick={() =>
              setOpen({
                sheet: 'pickup',
                parcels: booked,
                wasAsked: booked.every(({ booking }) => booking?.pickupAsked),
              })
            }
          >
            {t('Labels, pickup')}
          </Button>
        )}
      </>
    ),
    sheets: (
      <>
        {open?.sheet === 'scan' && <ScanSheet rows={byHand} {...numbering} />}
        {open?.sheet === 'paste' && <PasteSheet rows={byHand} {...numbering} />}
        {open?.sheet === 'dispatch' && <DispatchSheet rows={open.rows} {...numbering} />}
        {open?.sheet === 'old-label' && (
          <DispatchSheet
            rows={open.rows}
            {...numbering}
            withOldLabel
            onDispatch={(parcels) => dispatch(parcels, true, true)}
          />
        )}
        {open?.sheet === 'print' && <PrintSheet parcels={open.rows} onClose={close} />}
        {open?.sheet === 'book' && (
          <BookSheet
            parcels={open.rows}
            bulk={bulk}
            onBooked={(parcels) => setOpen({ sheet: 'pickup', parcels })}
            onClose={close}
          />
        )}
        {open?.sheet === 'pickup' && (
          <PickupSheet parcels={open.parcels} wasAsked={open.wasAsked} onClose={close} />
        )}
      </>
    ),
  };
}
