import { say, t } from '@pallu/messages';
import { formatRupees } from '@pallu/rules';
import type { Earnings } from '@pallu/sdk/admin';
import { Fragment, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { FigureCell } from './FigureCell';
import { type Figure, FIGURES, GAPS } from './figures';
import { useOpening } from '../../../components/use-opening';
import classes from './Reports.module.css';

function wordMissing(figure: Figure, count: number): string {
  if (figure === 'courier')
    return t('{count, plural, one {Missing for # parcel} other {Missing for # parcels}}', {
      count,
    });
  return figure === 'gateway'
    ? t('{count, plural, one {Missing for # payment} other {Missing for # payments}}', { count })
    : t(
        '{count, plural, one {Missing for # sale or return} other {Missing for # sales or returns}}',
        { count },
      );
}

/** A row for each of these figures. */
export function FigureTable({ of, figures }: { of: Earnings; figures: Figure[] }): ReactElement {
  const { linkTo } = useOpening();
  return (
    <table className={classes.table}>
      <tbody>
        {figures.map((figure) => {
          const gap = GAPS[figure];
          return (
            <Fragment key={figure}>
              {figure === 'left' && of.goodwill && (
                <tr>
                  <th scope="row">{t('Goodwill')}</th>
                  <td>{formatRupees(of.goodwill.now)}</td>
                </tr>
              )}
              <tr data-chief={figure === 'left' || undefined}>
                <th scope="row">
                  {say(FIGURES[figure])}
                  {gap && of.now[gap] > 0 && (
                    <div className="small">
                      <Link {...linkTo({ figure: gap })}>{wordMissing(figure, of.now[gap])}</Link>
                    </div>
                  )}
                </th>
                <FigureCell of={of} figure={figure} />
              </tr>
            </Fragment>
          );
        })}
      </tbody>
    </table>
  );
}
