import { msg, type Phrase, say, t } from '@pallu/messages';
import type { ReactElement, ReactNode } from 'react';
import { Picture } from '../picture/Picture';
import { Tag, type Tone } from '../tag/Tag';
import classes from './ReturnRequestView.module.css';

const STATUSES = {
  requested: [msg('Waiting for an answer'), 'warning'],
  accepted: [msg('Accepted'), 'info'],
  declined: [msg('Declined'), 'bad'],
  withdrawn: [msg('Withdrawn'), 'neutral'],
  completed: [msg('Received back'), 'good'],
} satisfies Record<string, [Phrase, Tone]>;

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
          {kind === 'return'
            ? t('Return of {pieces}', { pieces })
            : t('Exchange of {pieces}', { pieces })}
        </strong>
      </p>
      <Tag tone={tone}>{say(words)}</Tag>
      <p>“{reason}”</p>
      {photos.length > 0 && (
        <div className={classes.photos}>
          {photos.map((url, index) => (
            <a key={index} href={url} target="_blank" rel="noreferrer">
              <Picture
                src={url}
                alt={t('Photo {index}', { index: index + 1 })}
                sizes="72px"
                ratio="1"
              />
            </a>
          ))}
        </div>
      )}
      {reply && <p>{t('The shop’s answer: {reply}', { reply })}</p>}
      {children}
    </article>
  );
}
