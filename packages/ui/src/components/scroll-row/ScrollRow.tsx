import { t } from '@pallu/messages';
import { type ReactElement, type ReactNode, useRef } from 'react';
import { IconArrowLeft, IconArrowRight } from '../../icons';
import { IconButton } from '../icon-button/IconButton';
import classes from './ScrollRow.module.css';

const STEP = 250;

interface ScrollRowProps {
  title: string;
  children: ReactNode;
}

/** A titled row of cards that scrolls sideways, by finger or by its arrows. */
export function ScrollRow({ title, children }: ScrollRowProps): ReactElement {
  const row = useRef<HTMLDivElement>(null);
  return (
    <section aria-label={title}>
      <div className={classes.heading}>
        <h2>{title}</h2>
        <IconButton label={t('Scroll left')} onClick={() => row.current?.scrollBy({ left: -STEP })}>
          <IconArrowLeft />
        </IconButton>
        <IconButton label={t('Scroll right')} onClick={() => row.current?.scrollBy({ left: STEP })}>
          <IconArrowRight />
        </IconButton>
      </div>
      <div ref={row} className={classes.row}>
        {children}
      </div>
    </section>
  );
}
