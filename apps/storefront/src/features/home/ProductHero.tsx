import { t } from '@pallu/messages';
import { Carousel, Picture } from '@pallu/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useProducts } from '../../data/catalogue';
import { FEATURED_ROW } from '../../data/listings';
import { usePageFacts } from '../../data/on-server';
import { productPath } from '../../data/paths';
import { useShop } from '../../data/shop';
import classes from './Banners.module.css';

const INTERVAL = 2500;
const MOST = 4;

export function ProductHero(): ReactElement {
  const { name, tagline } = useShop();
  const { data, isPending } = useProducts(FEATURED_ROW);
  const pictured = data?.items.filter(({ image }) => image).slice(0, MOST) ?? [];
  usePageFacts({ image: pictured[0]?.image });
  if (isPending) return <div className={classes.waiting} />;
  if (pictured.length === 0) return <p className={classes.greeting}>{tagline || name}</p>;
  return (
    <Carousel
      subject={t('featured pieces')}
      interval={INTERVAL}
      slides={pictured.map((product, index) => (
        <div key={product._id} className={`${classes.banner} ${classes.product}`}>
          <Picture
            src={product.image}
            alt=""
            sizes="(min-width: 768px) 50vw, 100vw"
            eager={index === 0}
          />
          <div className={classes.words}>
            <h2>{product.name}</h2>
            <Link
              to={productPath(product.slug)}
              state={{ product }}
              className={`eyebrow ${classes.link}`}
            >
              {t('See this piece')}
            </Link>
          </div>
        </div>
      ))}
    />
  );
}
