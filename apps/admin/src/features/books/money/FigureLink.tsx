import { IconChevronRight } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useOpening } from '../../../components/use-opening';
import classes from './Money.module.css';

interface FigureLinkProps {
  /** The list that adds up to it. */
  opens: Record<string, string>;
  title: ReactNode;
  note?: ReactNode;
  children?: ReactNode;
}

/** A line with a figure, all of which is one tap. */
export function FigureLink({ opens, title, note, children }: FigureLinkProps): ReactElement {
  return (
    <Link {...useOpening().linkTo(opens)} className={classes.line}>
      <span className={classes.words}>
        <span>{title}</span> {note && <span className="muted small">{note}</span>}
      </span>{' '}
      {children}
      <IconChevronRight size={18} className="muted" />
    </Link>
  );
}
