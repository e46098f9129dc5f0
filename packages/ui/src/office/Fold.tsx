import { IconChevronDown } from '@tabler/icons-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import classes from './Fold.module.css';

interface FoldProps {
  title: string;
  /** A few words on what is inside. */
  note?: string;
  /** Opens it from the start. */
  used?: boolean;
  children: ReactNode;
}

/** What most sellers can skip. A form opens it if a field inside is at fault. */
export function Fold({ title, note, used = false, children }: FoldProps): ReactElement {
  // Emptying the last field must not close it under the seller's thumb.
  const [wasUsed, setWasUsed] = useState(used);
  if (used && !wasUsed) setWasUsed(true);
  return (
    <details className={classes.fold} open={wasUsed}>
      <summary>
        <span>{title}</span>
        <span className="muted small">{note}</span>
        <IconChevronDown size={18} />
      </summary>
      <div className="stack">{children}</div>
    </details>
  );
}
