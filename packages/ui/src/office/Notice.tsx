import type { ReactElement, ReactNode } from 'react';
import type { Tone } from '../components/tag/Tag';
import classes from './Notice.module.css';

interface NoticeProps {
  tone?: Exclude<Tone, 'neutral'>;
  children: ReactNode;
}

/** Something that the seller should know before going on. */
export function Notice({ tone = 'info', children }: NoticeProps): ReactElement {
  return (
    <div role={tone === 'bad' ? 'alert' : 'status'} className={classes.notice} data-tone={tone}>
      {children}
    </div>
  );
}
