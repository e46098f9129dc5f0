import { t } from '@pallu/messages';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { usePaused } from '../../hooks/use-paused';
import { IconVolume, IconVolumeOff } from '../../icons';
import { PauseButton } from '../carousel/PauseButton';
import { IconButton } from '../icon-button/IconButton';
import classes from './PromoVideo.module.css';

/** A muted loop. It plays, and so downloads, only while it is in view. */
export function PromoVideo({ src, caption }: { src: string; caption: string }): ReactElement {
  const video = useRef<HTMLVideoElement>(null);
  const [muted, setMuted] = useState(true);
  const [paused, setPaused] = usePaused();

  useEffect(() => {
    const element = video.current;
    if (!element) return;
    // A browser that saves data refuses to start by itself.
    function offerPlay(error: unknown): void {
      if (error instanceof DOMException && error.name === 'NotAllowedError') setPaused(true);
    }
    const observer = new IntersectionObserver((entries) => {
      if (!entries.at(-1)?.isIntersecting) element.pause();
      else if (paused) element.preload = 'metadata';
      else element.play().catch(offerPlay);
    });
    observer.observe(element);
    return () => {
      observer.disconnect();
      element.pause();
    };
  }, [paused, setPaused]);

  return (
    <section className={`page section ${classes.promo}`} aria-label={t('Video')}>
      <div className={classes.frame}>
        {/* eslint-disable-next-line jsx-a11y-x/media-has-caption -- It is decoration, and starts muted. */}
        <video ref={video} src={src} muted={muted} loop playsInline preload="none" />
        <div className={classes.controls}>
          <IconButton label={muted ? t('Unmute') : t('Mute')} onClick={() => setMuted(!muted)}>
            {muted ? <IconVolumeOff size={18} /> : <IconVolume size={18} />}
          </IconButton>
          <PauseButton
            subject={t('video')}
            rotation={{ paused, togglePaused: () => setPaused(!paused) }}
          />
        </div>
      </div>
      {caption && <p className={classes.caption}>{caption}</p>}
    </section>
  );
}
