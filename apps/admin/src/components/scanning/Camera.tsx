import { t } from '@pallu/messages';
import { Notice } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import classes from './Camera.module.css';
import { useCamera } from './use-camera';

export function Camera({ onCode }: { onCode: (code: string) => Promise<void> }): ReactElement {
  const { video, failure } = useCamera(onCode);
  if (failure) return <Notice tone="warning">{failure}</Notice>;
  return (
    <video
      ref={video}
      className={classes.camera}
      aria-label={t('Camera')}
      autoPlay
      muted
      playsInline
    />
  );
}
