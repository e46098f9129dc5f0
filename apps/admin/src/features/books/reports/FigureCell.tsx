import type { Earnings, EarningsSelection } from '@pallu/sdk/admin';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { type Figure, isBlank, wordEarlierFigure, wordFigure } from './figures';
import { useOpening } from '../../../components/use-opening';
import classes from './Reports.module.css';

type Compared = Pick<Earnings, 'now' | 'before'>;

interface FigureCellProps {
  of: Compared;
  figure: Figure;
  group?: { by: NonNullable<EarningsSelection['by']>; key: string };
}

/** A figure above the previous period's, if anything happened then. Each opens its orders. */
export function FigureCell({ of: { now, before }, figure, group }: FigureCellProps): ReactElement {
  const { linkTo } = useOpening();
  return (
    <td>
      <Link {...linkTo({ figure, ...group })}>{wordFigure(now, figure)}</Link>
      {!isBlank(before) && (
        <Link {...linkTo({ figure, ...group, when: 'before' })} className={classes.before}>
          {wordEarlierFigure(before, figure)}
        </Link>
      )}
    </td>
  );
}
