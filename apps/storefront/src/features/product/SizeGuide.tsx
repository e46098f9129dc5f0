import type { ReactElement } from 'react';
import classes from './SizeGuide.module.css';

/** Where bust, waist and hip begin, in inches. Each size spans two. */
const SIZES = {
  XS: [32, 26, 36],
  S: [34, 28, 38],
  M: [36, 30, 40],
  L: [38, 32, 42],
  XL: [40, 34, 44],
};
const SPAN = 2;

function centimetres(inches: number): number {
  return Math.round(inches * 2.54);
}

export function SizeGuide(): ReactElement {
  return (
    <table className={classes.sizes}>
      <caption className="muted small">
        Body measurements in inches, with centimetres below.
      </caption>
      <thead>
        <tr>
          {['Size', 'Bust', 'Waist', 'Hip'].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {Object.entries(SIZES).map(([size, measures]) => (
          <tr key={size}>
            <th scope="row">{size}</th>
            {measures.map((from) => (
              <td key={from} className="figures">
                {from}-{from + SPAN}{' '}
                <small className="muted">
                  {centimetres(from)}-{centimetres(from + SPAN)} cm
                </small>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
