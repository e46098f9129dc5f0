import { t } from '@pallu/messages';
import { lazy, type ReactElement, Suspense } from 'react';
import { useHydrated } from '../../hooks/use-hydrated';
import { useRotation } from '../../hooks/use-rotation';
import { useSwipe } from '../../hooks/use-swipe';
import { IconPlayerPlay } from '../../icons';
import { PauseButton } from '../carousel/PauseButton';
import { Picture } from '../picture/Picture';
import classes from './Gallery.module.css';

const ZoomOverlay = lazy(() => import('./ZoomOverlay'));
const VideoOverlay = lazy(() => import('./VideoOverlay'));

const INTERVAL = 3000;

interface Overlay {
  opened: boolean;
  open: () => void;
  close: () => void;
}

interface GalleryProps {
  name: string;
  pictures: string[];
  sizes: string;
  video: string;
  /** The first picture is of what the shopper chose, and stays. */
  still: boolean;
  zoom: Overlay;
  film: Overlay;
}

export function Gallery({
  name,
  pictures,
  sizes,
  video,
  still,
  zoom,
  film,
}: GalleryProps): ReactElement {
  const rotation = useRotation(pictures.length, INTERVAL, still || zoom.opened || film.opened);
  const { index } = rotation;
  const reach = useHydrated() ? 1 : 0;

  /** Once the shopper picks a picture, it stays. */
  function choose(position: number): void {
    rotation.show(position);
    if (!rotation.paused) rotation.togglePaused();
  }
  const swipeProps = useSwipe((step) => choose(index + step));

  if (pictures.length === 0) return <Picture src="" alt={name} sizes="" />;
  return (
    <section className={classes.gallery} aria-label={t('Pictures')}>
      <div className={classes.stage}>
        <button
          type="button"
          className={classes.main}
          aria-label={t('Zoom in on picture {index} of {count}', {
            index: index + 1,
            count: pictures.length,
          })}
          onClick={zoom.open}
          {...rotation.holdProps}
          {...swipeProps}
        >
          {pictures.map((src, position) => {
            // Only the picture shown and its neighbours are fetched at full size.
            const near = Math.abs(position - index) <= reach || position === 0;
            return (
              near && (
                <span key={position} inert={position !== index}>
                  <Picture src={src} alt={name} sizes={sizes} eager={position === 0} />
                </span>
              )
            );
          })}
        </button>
        {video && (
          <button type="button" className={`eyebrow ${classes.video}`} onClick={film.open}>
            <IconPlayerPlay size={15} />
            {t('Watch video')}
          </button>
        )}
        {pictures.length > 1 && !still && (
          <PauseButton subject={t('pictures')} rotation={rotation} className={classes.pause} />
        )}
      </div>
      {pictures.length > 1 && (
        <div className={classes.thumbnails}>
          {pictures.map((src, position) => (
            <button
              key={position}
              type="button"
              aria-label={t('Show picture {position}', { position: position + 1 })}
              aria-current={position === index}
              onClick={() => choose(position)}
            >
              <Picture src={src} alt="" sizes="72px" />
            </button>
          ))}
        </div>
      )}
      <Suspense>
        {film.opened && (
          <VideoOverlay name={name} src={video} poster={pictures[0]} onClosed={film.close} />
        )}
        {zoom.opened && (
          <ZoomOverlay
            name={name}
            src={pictures[index] ?? ''}
            onStep={pictures.length > 1 ? (step) => choose(index + step) : undefined}
            onClosed={zoom.close}
          />
        )}
      </Suspense>
    </section>
  );
}
