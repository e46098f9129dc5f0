import { t } from '@pallu/messages';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useHydrated } from '../../hooks/use-hydrated';
import { useRotation } from '../../hooks/use-rotation';
import { useSwipe } from '../../hooks/use-swipe';
import classes from './Carousel.module.css';
import { PauseButton } from './PauseButton';

interface CarouselProps {
  /** What it shows, in lower case, such as "banners". */
  subject: string;
  /** Milliseconds for each slide. */
  interval: number;
  slides: ReactNode[];
}

/** Slides that fade into one another. Hover, touch, focus and the pause control all hold it. */
export function Carousel({ subject, interval, slides }: CarouselProps): ReactElement {
  const rotation = useRotation(slides.length, interval);
  const { index, show } = rotation;
  const swipeProps = useSwipe((step) => show(index + step));
  // A slide's picture is fetched one turn ahead, not all at the start.
  const [reached, setReached] = useState(0);
  const ahead = useHydrated() ? 1 : 0;
  if (index > reached) setReached(index);

  return (
    <section className={classes.carousel} aria-roledescription="carousel" aria-label={subject}>
      <div className={classes.slides} {...rotation.holdProps} {...swipeProps}>
        {slides.slice(0, reached + 1 + ahead).map((slide, position) => (
          <div key={position} className={classes.slide} inert={position !== index}>
            {slide}
          </div>
        ))}
      </div>
      {slides.length > 1 && (
        <div className={classes.controls}>
          {slides.map((_, position) => (
            <button
              key={position}
              type="button"
              className={classes.dot}
              aria-label={t('Slide {position} of {count}', {
                position: position + 1,
                count: slides.length,
              })}
              aria-current={position === index}
              onClick={() => show(position)}
              {...rotation.holdProps}
            />
          ))}
          <PauseButton subject={subject} rotation={rotation} />
        </div>
      )}
    </section>
  );
}
