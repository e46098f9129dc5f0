import type { ReactElement, ReactNode } from 'react';
import { Picture } from '../picture/Picture';
import classes from './LineItem.module.css';

interface LineItemProps {
  image: string;
  /** The product's name, perhaps as a link. */
  name: ReactNode;
  /** A line each for the size, the quantity, an add-on. Empty ones are left out. */
  notes: readonly string[];
  amount: string;
  /** With a small picture, for a summary. */
  compact?: boolean;
  /** Controls beneath. */
  children?: ReactNode;
}

/** One line of a cart or an order. */
export function LineItem({
  image,
  name,
  notes,
  amount,
  compact,
  children,
}: LineItemProps): ReactElement {
  return (
    <div className={classes.line} data-compact={compact || undefined}>
      <Picture src={image} alt="" sizes={compact ? '52px' : '104px'} />
      <div className={classes.words}>
        <div>
          <p className={classes.name}>{name}</p>
          {notes.filter(Boolean).map((note, index) => (
            <p key={index} className={classes.note}>
              {note}
            </p>
          ))}
        </div>
        <p className="figures">{amount}</p>
        {children && <div className={classes.controls}>{children}</div>}
      </div>
    </div>
  );
}
