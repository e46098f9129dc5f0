import { Button, Checkbox } from '@mantine/core';
import { say, t } from '@pallu/messages';
import { formatRupees, isUnusualNumber } from '@pallu/rules';
import type { QueueRow } from '@pallu/sdk';
import { Picture, Tag } from '@pallu/ui';
import { type ReactElement, type ReactNode, useId } from 'react';
import { Link } from 'react-router-dom';
import { FailureButtons } from '../../../components/shipping/FailureButtons';
import { nameOf } from '../../../components/shipping/use-bulk';
import { useAction } from '../../../components/use-action';
import { ATTENTION, CALLED_OFF_CLAIMS } from '../../../data/order-words';
import { paths } from '../../../data/paths';
import { useMay } from '../../../data/session';
import { keysOf, refreshOrders, takeSteps } from '../../../data/today';
import { dotted } from '../../../data/words';
import { type LabelActions, OldLabel } from './OldLabel';
import { isBooked, isStopped, keyOf } from './queues';
import classes from './Today.module.css';

function UndoStitching({ row }: { row: QueueRow }): ReactElement {
  const undo = useAction(() => takeSteps('unstitch', keysOf([row])).then(refreshOrders));
  return (
    <Button variant="subtle" size="compact-sm" loading={undo.busy} onClick={() => undo.run()}>
      {t('Not stitched yet')}
    </Button>
  );
}

function Details({ row }: { row: QueueRow }): ReactElement {
  const { courier = '', trackingNumber = '', booking, attention = [] } = row;
  const isUnusual = trackingNumber && !isBooked(row) && isUnusualNumber(courier, trackingNumber);
  const ended = row.orderStatus && CALLED_OFF_CLAIMS[row.orderStatus];
  return (
    <>
      {row.reference && (
        <p className="figures">{t('Reference {reference}', { reference: row.reference })}</p>
      )}
      {row.amount === undefined && <p className={classes.codes}>{dotted(...row.codes)}</p>}
      <p className="muted small">{dotted(row.city, row.contents)}</p>
      <p className={isStopped(row) || ended ? `small ${classes.stop}` : 'small'}>
        {ended ? say(ended) : row.note}
      </p>
      {attention.includes('upi-to-confirm') && (
        <p className="small">{t('The customer says that she has paid by UPI.')}</p>
      )}
      {trackingNumber && <p className="small figures">{dotted(courier, trackingNumber)}</p>}
      {booking && booking.problem !== row.note && (
        <p className="small">{booking.problem || booking.news}</p>
      )}
      <div className="inline">
        {booking && <Tag tone={booking.problem ? 'bad' : 'info'}>{booking.standing}</Tag>}
        {isUnusual && <Tag tone="warning">{t('Check this number')}</Tag>}
        {row.overdue && <Tag tone="bad">{t('Overdue')}</Tag>}
        {attention.map(
          (reason) =>
            reason !== 'problem' && (
              <Tag key={reason} tone="bad">
                {say(ATTENTION[reason])}
              </Tag>
            ),
        )}
        {row.stitched && <UndoStitching row={row} />}
      </div>
      {booking?.status === 'undelivered' && (
        <div className="inline">
          <FailureButtons bookingId={booking._id} />
        </div>
      )}
    </>
  );
}

interface QueueListProps extends LabelActions {
  rows: QueueRow[];
  selected: QueueRow[];
  onSelect: (rows: QueueRow[]) => void;
  /** Buttons that need no selection. */
  tools?: ReactNode;
  /** Ends a row. */
  footOf?: (row: QueueRow) => ReactNode;
  /** Stands beside a row's amount. */
  asideOf?: (row: QueueRow) => ReactNode;
}

export function QueueList({
  rows,
  selected,
  onSelect,
  tools,
  footOf,
  asideOf,
  ...labelActions
}: QueueListProps): ReactElement {
  const opensOrders = useMay('orders');
  const allId = useId();
  const ready = rows.filter((row) => !isStopped(row));
  const isAll = selected.length > 0 && ready.every((row) => selected.includes(row));
  return (
    <div>
      <div className={classes.head}>
        <label className={classes.pick} htmlFor={allId}>
          <Checkbox
            id={allId}
            checked={isAll}
            disabled={ready.length + selected.length === 0}
            indeterminate={!isAll && selected.length > 0}
            onChange={() => onSelect(isAll ? [] : ready)}
          />
          {t('Select all')}
        </label>
        <div className="inline">{tools}</div>
      </div>
      <ul className={classes.rows}>
        {rows.map((row) => (
          <li key={keyOf(row)} className={classes.row} data-unpaid={row.unpaid ?? row.waits}>
            <label className={classes.pick}>
              <Checkbox
                checked={selected.includes(row)}
                onChange={({ target }) =>
                  onSelect(
                    target.checked ? [...selected, row] : selected.filter((each) => each !== row),
                  )
                }
              />
              <span className="visually-hidden">{t('Select {name}', { name: nameOf(row) })}</span>
            </label>
            {row.amount === undefined && (
              <Picture src={row.picture} alt="" sizes="72px" className={classes.picture} />
            )}
            <div className={classes.text}>
              <div className={classes.title}>
                {opensOrders ? <Link to={paths.order(row.id)}>{nameOf(row)}</Link> : nameOf(row)}
                {row.amount !== undefined && (
                  <strong className="figures">{formatRupees(row.amount)}</strong>
                )}
              </div>
              <Details row={row} />
              <OldLabel row={row} {...labelActions} />
              {footOf?.(row)}
            </div>
            {asideOf?.(row)}
          </li>
        ))}
      </ul>
    </div>
  );
}
