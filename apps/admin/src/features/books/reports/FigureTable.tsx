import { counted } from '@pallu/rules';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { type Compared, FigureCell } from './FigureCell';
import { type Figure, FIGURES, GAPS } from './figures';
import { useOpening } from '../../../components/use-opening';
import classes from './Reports.module.css';

const MISSING: Partial<Record<Figure, [one: string, many?: string]>> = {
  cost: ['sale or return', 'sales or returns'],
  courier: ['parcel'],
  gateway: ['payment'],
};

/** A row for each of these figures. */
export function FigureTable({ of, figures }: { of: Compared; figures: Figure[] }): ReactElement {
  const { linkTo } = useOpening();
  return (
    <table className={classes.table}>
      <tbody>
        {figures.map((figure) => {
          const gap = GAPS[figure];
          return (
            <tr key={figure} data-chief={figure === 'left' || undefined}>
              <th scope="row">
                {FIGURES[figure]}
                {gap && of.now[gap] > 0 && (
                  <div className="small">
                    <Link {...linkTo({ figure: gap })}>
                      Missing for {counted(of.now[gap], ...(MISSING[figure] ?? ['']))}
                    </Link>
                  </div>
                )}
              </th>
              <FigureCell of={of} figure={figure} />
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
