import { t } from '@pallu/messages';
import type { ReactElement } from 'react';
import classes from './SizeTable.module.css';

interface SizeTableProps {
  note: string;
  /** Adds centimetres below each figure or range. */
  inInches: boolean;
  /** The headings first. Each other row begins with its size. */
  rows: readonly (readonly string[])[];
}

const MEASURE = /^[\d.]+( ?[-–] ?[\d.]+)?$/;

function inCentimetres(inches: string): string {
  return t('{size} cm', {
    size: inches.replace(/\d+(\.\d+)?/g, (figure) => String(Math.round(Number(figure) * 2.54))),
  });
}

export function SizeTable({
  note,
  inInches,
  rows: [headings = [], ...sizes],
}: SizeTableProps): ReactElement {
  return (
    <table className={classes.sizes}>
      {note && <caption className="muted">{note}</caption>}
      <thead>
        <tr>
          {headings.map((heading, column) => (
            <th key={column} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {sizes.map(([size, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{size}</th>
            {cells.map((cell, column) => (
              <td key={column}>
                {cell}{' '}
                {inInches && MEASURE.test(cell) && (
                  <small className="muted">{inCentimetres(cell)}</small>
                )}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
