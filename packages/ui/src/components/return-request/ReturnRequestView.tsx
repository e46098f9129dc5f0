import type { ReactElement, ReactNode } from 'react';
import { Picture } from '../picture/Picture';
import { Tag, type Tone } from '../tag/Tag';
import classes from './ReturnRequestView.module.css';

const STATUSES = {
  requested: ['Waiting for an answer', 'warning'],
  accepted: ['Accepted', 'info'],
  declined: ['Declined', 'bad'],
  withdrawn: ['Withdrawn', 'neutral'],
  completed: ['Received back', 'good'],
} satisfies Record<string, [string, Tone]>;

interface ReturnRequestViewProps {
  request: {
    kind: 'return' | 'exchange';
    status: keyof typeof STATUSES;
    reason: string;
    photos: string[];
    reply: string;
  };
  /** What is to be sent back. */
  pieces: string;
  /** What can be done about it. */
  children?: ReactNode;
}

/** A request to return or exchange, as both shopper and seller see it. */
export function ReturnRequestView({
  request: { kind, status, reason, photos, reply },
  pieces,
  children,
}: ReturnRequestViewProps): ReactElement {
  const [words, tone] = STATUSES[status];
  return (
    <article className={classes.request}>
      <p>
        <strong>
          {kind === 'return' ? 'Return' : 'Exchange'} of {pieces}
        </strong>
      </p>
      <Tag tone={tone}>{words}</Tag>
      <p>“{reason}”</p>
      {photos.length > 0 && (
        <div className={classes.photos}>
          {photos.map((url, index) => (
            <a key={index} href={url} target="_blank" rel="noreferrer">
              <Picture src={url} alt={`Photo ${index + 1}`} sizes="72px" ratio="1" />
            </a>
          ))}
        </div>
      )}
      {reply && <p>The shop’s answer: {reply}</p>}
      {children}
    </article>
  );
}
