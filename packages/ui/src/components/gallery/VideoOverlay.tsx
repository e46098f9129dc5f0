import { t } from '@pallu/messages';
import type { ReactElement } from 'react';
import { FullScreen } from './FullScreen';
import classes from './ZoomOverlay.module.css';

interface VideoOverlayProps {
  name: string;
  src: string;
  poster: string | undefined;
  onClosed: () => void;
}

/** Nothing of the video is fetched until the shopper asks for it. */
export default function VideoOverlay({
  name,
  onClosed,
  ...video
}: VideoOverlayProps): ReactElement {
  return (
    <FullScreen title={name} onClosed={onClosed}>
      <div className={classes.frame}>
        <video
          {...video}
          aria-label={t('Video of {name}', { name })}
          autoPlay
          controls
          loop
          muted
          playsInline
        />
      </div>
    </FullScreen>
  );
}
