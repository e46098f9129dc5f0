import { formatRupees } from '@pallu/rules';
import type { ReactElement } from 'react';
import classes from './Money.module.css';

interface AmountProps {
  rupees: number;
  /** It has moved: green if it came in, and red if it went out. */
  moved?: boolean;
  large?: boolean;
}

export function Amount({ rupees, moved, large }: AmountProps): ReactElement {
  return (
    <span
      className={`figures ${classes.amount}`}
      data-sign={moved && Math.sign(rupees)}
      data-large={large}
    >
      {formatRupees(rupees)}
    </span>
  );
}
