import { t } from '@pallu/messages';
import { rich } from '@pallu/messages/react';
import { colourLabel, formatRupees, swatchOf } from '@pallu/rules';
import type { HomeSection } from '@pallu/sdk';
import { Picture, RatingStars } from '@pallu/ui';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useFacets } from '../../data/catalogue';
import { SHOP_LISTING } from '../../data/listings';
import { useIsLive } from '../../data/menu';
import { paths, productPath } from '../../data/paths';
import { useLatestReviews } from '../../data/reviews';
import classes from './Sections.module.css';

type Section<Type> = Extract<HomeSection, { type: Type }>;

function Titled({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section className="page section">
      {title && <h2 className="section-title">{title}</h2>}
      {children}
    </section>
  );
}

export function ShopByColour({ title }: Section<'colours'>): ReactElement | null {
  const { data } = useFacets({ ...SHOP_LISTING.scope, inStock: true });
  const colours = data?.colour.filter(({ value }) => swatchOf(value)) ?? [];
  if (colours.length === 0) return null;
  return (
    <Titled title={title}>
      <ul className={`${classes.links} ${classes.colours}`}>
        {colours.map(({ value }) => (
          <li key={value}>
            <Link to={`${paths.shop}?colour=${value}`}>
              <span style={{ backgroundColor: swatchOf(value) }} />
              {colourLabel(value)}
            </Link>
          </li>
        ))}
      </ul>
    </Titled>
  );
}

export function ShopByPrice({ title, limits }: Section<'prices'>): ReactElement {
  return (
    <Titled title={title}>
      <ul className={`${classes.links} ${classes.prices}`}>
        {limits.map((limit, index) => (
          <li key={index}>
            <Link to={`${paths.shop}?maxPrice=${limit}&sort=price-desc`}>
              <span className="eyebrow muted">{t('Up to')}</span> {formatRupees(limit)}
            </Link>
          </li>
        ))}
      </ul>
    </Titled>
  );
}

export function Story({
  title,
  text,
  image,
  link,
  linkLabel,
  atTop,
}: Section<'story'> & { atTop: boolean }): ReactElement {
  const isLive = useIsLive();
  return (
    <section className={`page section ${classes.story}`}>
      {image && (
        <Picture
          src={image}
          alt=""
          sizes="(min-width: 768px) 50vw, 100vw"
          ratio="1"
          eager={atTop}
        />
      )}
      <div className="stack">
        {title && <h2>{title}</h2>}
        {text && <p className="typed-text">{text}</p>}
        {link && isLive(link) && (
          <Link to={link} className="button outline">
            {linkLabel || t('See more')}
          </Link>
        )}
      </div>
    </section>
  );
}

export function LatestReviews({ title }: Section<'reviews'>): ReactElement | null {
  const { data = [] } = useLatestReviews();
  if (data.length === 0) return null;
  return (
    <Titled title={title}>
      <ul className={classes.reviews}>
        {data.map(({ _id, rating, comment, author, productId, productName }) => (
          <li key={_id} className="panel">
            <RatingStars rating={rating} />
            <blockquote>{comment}</blockquote>
            <p className="muted small">
              {rich('{author}, on {product}', {
                author,
                product: <Link to={productPath(productId)}>{productName}</Link>,
              })}
            </p>
          </li>
        ))}
      </ul>
    </Titled>
  );
}
