import { t } from '@pallu/messages';
import type { ReactElement } from 'react';
import { useRotation } from '../../hooks/use-rotation';
import { PauseButton } from '../carousel/PauseButton';
import classes from './AnnouncementBar.module.css';

interface AnnouncementBarProps {
  messages: readonly string[];
  /** Milliseconds for each message. */
  interval?: number;
}

/** The strip above the header. It is as tall as its longest message, so the page never jumps. */
export function AnnouncementBar({ messages, interval = 4000 }: AnnouncementBarProps): ReactElement {
  const rotation = useRotation(messages.length, interval);
  return (
    <section className={classes.bar} aria-label={t('Announcements')}>
      <div className={classes.messages} {...rotation.holdProps}>
        {messages.map((message, position) => (
          <p key={position} inert={position !== rotation.index}>
            {message}
          </p>
        ))}
      </div>
      {messages.length > 1 && (
        <PauseButton subject={t('announcements')} rotation={rotation} className={classes.pause} />
      )}
    </section>
  );
}
