import type { ReactElement, ReactNode } from 'react';
import type { Tone } from '../components/tag/Tag';
import classes from './Figures.module.css';
import { Link } from './Link';

interface Figure {
  value: string;
  tone?: Tone | false;
  /** Where it is explained. */
  to?: string;
  note?: ReactNode;
}

/** Headline numbers under their names, the first of them the chief. */
export function Figures({ figures }: { figures: Record<string, string | Figure> }): ReactElement {
  return (
    <dl className={classes.figures}>
      {Object.entries(figures).map(([label, figure]) => {
        const { value, tone, to, note } = typeof figure === 'string' ? { value: figure } : figure;
        return (
          <div key={label} data-tone={tone === false ? undefined : tone}>
            <dt className="muted small">{label}</dt>
            <dd>{to ? <Link to={to}>{value}</Link> : value}</dd>
            {note && <dd className="muted small">{note}</dd>}
          </div>
        );
      })}
    </dl>
  );
}
