import { t } from '@pallu/messages';
import { pictureSources } from '@pallu/rules';
import { type ReactElement, useState } from 'react';
import { IconPhoto } from '../../icons';
import classes from './Picture.module.css';

interface PictureProps {
  /** Empty, or a URL that fails to load, gives a placeholder. */
  src: string;
  /** Empty when the text beside the picture already says what it shows. */
  alt: string;
  /** How wide it is drawn, as in an `<img>`. */
  sizes: string;
  /** A CSS aspect ratio; 2 / 3 unless given. */
  ratio?: string;
  /** For pictures on the first screen, which should not wait their turn. */
  eager?: boolean;
  className?: string;
}

/** A picture in a well of fixed shape, which holds its main colour while it loads. */
export function Picture({
  src,
  alt,
  sizes,
  ratio,
  eager = false,
  className = '',
}: PictureProps): ReactElement {
  const [broken, setBroken] = useState('');
  const { srcSet, colour } = pictureSources(src);
  const missing = !src || broken === src;
  return (
    <span
      className={`${classes.well} ${className}`}
      style={{ aspectRatio: ratio, backgroundColor: missing ? undefined : colour }}
    >
      {missing ? (
        <IconPhoto size={32} role="img" aria-label={t('No picture')} aria-hidden={!alt} />
      ) : (
        <img
          loading={eager ? 'eager' : 'lazy'}
          fetchPriority={eager ? 'high' : undefined}
          sizes={srcSet && sizes}
          srcSet={srcSet}
          src={src}
          alt={alt}
          onError={() => setBroken(src)}
          ref={(picture) => {
            // One that the server rendered may have failed before anything listened.
            if (picture?.complete && picture.currentSrc && picture.naturalWidth === 0)
              setBroken(src);
          }}
        />
      )}
    </span>
  );
}
