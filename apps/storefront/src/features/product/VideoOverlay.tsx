import { Modal } from '@mantine/core';
import { useOverlay } from '@pallu/ui';
import type { ReactElement } from 'react';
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
    <Modal
      {...useOverlay(onClosed)}
      fullScreen
      title={name}
      classNames={{ content: classes.content, title: classes.title, body: classes.body }}
    >
      <div className={classes.frame}>
        <video
          {...video}
          aria-label={`Video of ${name}`}
          autoPlay
          controls
          loop
          muted
          playsInline
        />
      </div>
    </Modal>
  );
}
