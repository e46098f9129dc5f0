import { t } from '@pallu/messages';
import { pictureSources } from '@pallu/rules';
import { type MouseEvent, type ReactElement, useState } from 'react';
import { flushSync } from 'react-dom';
import { IconChevronLeft, IconChevronRight } from '../../icons';
import { IconButton } from '../icon-button/IconButton';
import { FullScreen } from './FullScreen';
import classes from './ZoomOverlay.module.css';

interface ZoomOverlayProps {
  name: string;
  src: string;
  onStep?: (step: 1 | -1) => void;
  onClosed: () => void;
}

/** The whole picture, uncropped. A tap magnifies the weave at that spot. */
export default function ZoomOverlay({
  name,
  src,
  onStep,
  onClosed,
}: ZoomOverlayProps): ReactElement {
  const [magnified, setMagnified] = useState(false);

  function toggleAt({ currentTarget: picture, clientX, clientY, detail }: MouseEvent): void {
    const { left, top, width, height } = picture.getBoundingClientRect();
    const byKeyboard = detail === 0;
    const x = byKeyboard ? 0.5 : (clientX - left) / width;
    const y = byKeyboard ? 0.5 : (clientY - top) / height;
    flushSync(() => setMagnified(!magnified));
    const frame = picture.parentElement;
    frame?.scrollTo(
      x * frame.scrollWidth - frame.clientWidth / 2,
      y * frame.scrollHeight - frame.clientHeight / 2,
    );
  }

  return (
    <FullScreen title={name} onClosed={onClosed}>
      <div className={classes.frame}>
        <button type="button" aria-label={t('Magnify')} aria-pressed={magnified} onClick={toggleAt}>
          <img sizes="250vw" srcSet={pictureSources(src).srcSet} src={src} alt={name} />
        </button>
      </div>
      {onStep && (
        <div className={classes.steps}>
          <IconButton label={t('Previous picture')} onClick={() => onStep(-1)}>
            <IconChevronLeft />
          </IconButton>
          <IconButton label={t('Next picture')} onClick={() => onStep(1)}>
            <IconChevronRight />
          </IconButton>
        </div>
      )}
    </FullScreen>
  );
}
