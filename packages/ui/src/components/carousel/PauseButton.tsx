import { t } from '@pallu/messages';
import type { ReactElement } from 'react';
import type { Rotation } from '../../hooks/use-rotation';
import { IconPlayerPause, IconPlayerPlay } from '../../icons';
import { IconButton } from '../icon-button/IconButton';

interface PauseButtonProps {
  /** What moves, such as "banners". */
  subject: string;
  rotation: Pick<Rotation, 'paused' | 'togglePaused'>;
  className?: string;
}

export function PauseButton({ subject, rotation, className }: PauseButtonProps): ReactElement {
  const Icon = rotation.paused ? IconPlayerPlay : IconPlayerPause;
  return (
    <IconButton
      className={className}
      label={rotation.paused ? t('Play {subject}', { subject }) : t('Pause {subject}', { subject })}
      onClick={rotation.togglePaused}
    >
      <Icon size={15} />
    </IconButton>
  );
}
