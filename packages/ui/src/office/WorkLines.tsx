import { type Icon, IconChevronRight } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import type { Tone } from '../components/tag/Tag';
import { Link } from './Link';
import classes from './WorkLines.module.css';

/** One column of what is waiting. It takes no room while it is empty. */
export function WorkLines({
  label,
  children,
}: {
  label: string;
  children: ReactNode;
}): ReactElement {
  return (
    <div role="group" aria-label={label} className={classes.lines}>
      {children}
    </div>
  );
}

interface WorkLineProps {
  icon: Icon;
  tone?: Tone;
  /** Left out where the words have it. */
  count?: string;
  /** What she does there, in a word or two. */
  action?: string;
  /** Leads to another page. Otherwise it is a button that opens its work on this one. */
  to?: string;
  isOpen?: boolean;
  onOpen?: () => void;
  children: string;
}

export function WorkLine({
  icon: Symbol,
  tone = 'info',
  count,
  action,
  to,
  isOpen,
  onOpen,
  children,
}: WorkLineProps): ReactElement {
  const line = (
    <>
      <span className={classes.icon} data-tone={tone}>
        <Symbol size={20} />
      </span>
      {count && <strong>{count}</strong>} <span className={classes.words}>{children}</span>
      <span className={classes.action} aria-hidden>
        {action}
        <IconChevronRight size={18} />
      </span>
    </>
  );
  if (to) return <Link to={to}>{line}</Link>;
  return (
    <button type="button" aria-pressed={isOpen} onClick={onOpen}>
      {line}
    </button>
  );
}
