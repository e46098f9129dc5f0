import { useNetwork } from '@mantine/hooks';
import { t } from '@pallu/messages';
import { formatDateTime } from '@pallu/rules';
import type { ReactElement } from 'react';
import { useMatch } from 'react-router-dom';
import { useShownSince } from '../../../data/freshness';
import { paths } from '../../../data/paths';
import { ownStall } from '../../../data/stall';
import { sentences } from '../../../data/words';
import classes from './Shell.module.css';

/** It floats, so that nothing moves under her thumb as the signal comes and goes. */
export function AgeNotice(): ReactElement | null {
  const { online } = useNetwork();
  const since = useShownSince();
  const isAtStall = useMatch(paths.counter) !== null && ownStall.get() !== undefined;
  if (isAtStall || (online && since === undefined)) return null;
  return (
    <p role="status" className={classes.age}>
      {sentences(
        !online && t('No signal. Nothing can be saved.'),
        since !== undefined && t('This is from {time}.', { time: formatDateTime(since) }),
      )}
    </p>
  );
}
