import { t } from '@pallu/messages';
import { pictureSources } from '@pallu/rules';
import type { Banner } from '@pallu/sdk';
import { Carousel, ErrorState } from '@pallu/ui';
import type { ReactElement } from 'react';
import { preload } from 'react-dom';
import { Link } from 'react-router-dom';
import { useBanners } from '../../data/content';
import { usePageFacts } from '../../data/on-server';
import { paths } from '../../data/paths';
import { PICTURE_SIZES, WIDE_BANNER } from '../../data/picture-sizes';
import classes from './Banners.module.css';
import { ProductHero } from './ProductHero';

const INTERVAL = 3000;

function Slide({ banner, first }: { banner: Banner; first: boolean }): ReactElement {
  const { imageUrl, heading, subtext, link } = banner;
  const narrowUrl = banner.mobileImageUrl || imageUrl;
  const { srcSet, colour } = pictureSources(narrowUrl);
  // React puts no hint in the head for a <picture>, which would then queue behind the fonts.
  if (first)
    preload(narrowUrl, {
      as: 'image',
      fetchPriority: 'high',
      imageSizes: PICTURE_SIZES.banner,
      imageSrcSet: srcSet,
      media: `not all and ${WIDE_BANNER}`,
    });
  return (
    <div className={classes.banner} style={{ backgroundColor: colour }}>
      <picture>
        <source
          media={WIDE_BANNER}
          sizes={PICTURE_SIZES.banner}
          srcSet={pictureSources(imageUrl).srcSet ?? imageUrl}
        />
        <img
          fetchPriority={first ? 'high' : 'low'}
          sizes={PICTURE_SIZES.banner}
          srcSet={srcSet}
          src={narrowUrl}
          alt=""
        />
      </picture>
      <div className={classes.words}>
        {heading && <h2>{heading}</h2>}
        {subtext && <p>{subtext}</p>}
        <Link to={link || paths.shop} className={`eyebrow ${classes.link}`}>
          {t('Shop now')}
        </Link>
      </div>
    </div>
  );
}

/** The seller's banners; until there is one, the featured products. */
export function Banners({ atTop }: { atTop: boolean }): ReactElement {
  const { data, error, refetch } = useBanners();
  usePageFacts({ image: data?.[0]?.imageUrl });
  if (!data) {
    return (
      <div className={classes.waiting}>
        {error ? (
          <ErrorState message={error.message} onRetry={() => void refetch()} />
        ) : (
          <p role="status">{t('Banners are Loading...')}</p>
        )}
      </div>
    );
  }
  if (data.length === 0) return <ProductHero />;
  return (
    <Carousel
      subject={t('banners')}
      interval={INTERVAL}
      slides={data.map((banner, index) => (
        <Slide key={banner.carouselId} banner={banner} first={atTop && index === 0} />
      ))}
    />
  );
}
