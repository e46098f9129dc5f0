import { useNetwork } from '@mantine/hooks';
import { t } from '@pallu/messages';
import { formatDateTime } from '@pallu/rules';
import type { ReactElement } from 'react';
import { useShownSince } from '../../../data/freshness';
import { sentences } from '../../../data/words';
import classes from './Shell.module.css';

/** It floats, so that nothing moves under her thumb as the signal comes and goes. */
export function AgeNotice(): ReactElement | null {
  const { online } = useNetwork();
  const since = useShownSince();
  if (online && since === undefined) return null;
  return (
    <p role="status" className={classes.age}>
      {sentences(
        !online && t('No signal. Nothing can be saved.'),
        since !== undefined && t('This is from {time}.', { time: formatDateTime(since) }),
      )}
    </p>
  );
}
