import { t } from '@pallu/messages';
import { formatRupees, pictureFor } from '@pallu/rules';
import type { Product } from '@pallu/sdk';
import {
  Gallery,
  IconBrandWhatsapp,
  IconRefresh,
  IconShare,
  IconTruckDelivery,
  RatingStars,
} from '@pallu/ui';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { addUp } from '../../data/cart-items';
import { useAisle } from '../../data/catalogue';
import { shareLink } from '../../data/client';
import { usePageFacts } from '../../data/on-server';
import { useOverlayEntry } from '../../data/overlays';
import { useOwnHold } from '../../data/own-hold';
import { aislePath, paths } from '../../data/paths';
import { PICTURE_SIZES } from '../../data/picture-sizes';
import { shippingOffer, useHelpLink, useShop } from '../../data/shop';
import { BackInStock } from './BackInStock';
import { DeliveryCheck } from './DeliveryCheck';
import classes from './ProductDetails.module.css';
import { ProductTabs } from './ProductTabs';
import { Purchase } from './Purchase';
import { share } from './share';
import { useChoice } from './use-choice';

function Terms(): ReactElement {
  const shop = useShop();
  const { deliveryNote, returnsNote } = shop.shipping;
  const { title, detail } = shippingOffer(shop);
  return (
    <ul className={classes.terms}>
      <li>
        <IconTruckDelivery size={20} />
        <span>
          {t('{offer} {terms}.', { offer: title, terms: detail })} {deliveryNote}{' '}
          {shop.codFee > 0 &&
            shop.paymentMethods.includes('cod') &&
            t('Cash on delivery costs {fee} more.', { fee: formatRupees(shop.codFee) })}
        </span>
      </li>
      {returnsNote && (
        <li>
          <IconRefresh size={20} /> {returnsNote}
        </li>
      )}
    </ul>
  );
}

interface ProductDetailsProps {
  product: Product;
  /** What shares the phone's bottom bar with the cart button. */
  barTabs: ReactNode;
}

/** What the shopper's own checkout holds is still theirs to change. */
function withFreed(product: Product, freeAgain: (variantId: string) => number): Product {
  if (product.held === 0 || product.variants.length === 0) return product;
  const variants = product.variants.map((variant) => ({
    ...variant,
    stock: addUp(variant.stock, Math.min(variant.held, freeAgain(variant._id))),
  }));
  return { ...product, variants, stock: addUp(...variants.map(({ stock }) => stock)) };
}

export function ProductDetails({ product: listed, barTabs }: ProductDetailsProps): ReactElement {
  const hold = useOwnHold();
  const product = withFreed(listed, hold.freeAgain);
  const { name, category, code } = product;
  const aisle = useAisle(category);
  const choice = useChoice(product);
  const chosenPicture = pictureFor(product, choice.values);
  const pictures = [
    ...new Set([chosenPicture ?? '', product.image, ...product.extraImages]),
  ].filter(Boolean);
  const zoom = useOverlayEntry('zoom');
  const film = useOverlayEntry('video');
  usePageFacts({ variant: choice.variant, image: pictures[0] });
  const link = shareLink(
    product.slug,
    product.variants.length > 1 ? choice.variant?._id : undefined,
  );
  const helpLink = useHelpLink(
    t('I would like to ask about {name} ({code}): {link}', { name, code, link }),
  );
  return (
    <div className={`page ${classes.product}`}>
      <Gallery
        key={chosenPicture}
        name={name}
        pictures={pictures}
        video={product.video}
        sizes={PICTURE_SIZES.gallery}
        zoom={zoom}
        film={film}
        still={chosenPicture !== undefined}
      />
      <div className={classes.details}>
        <div className={classes.heading}>
          <p className="eyebrow muted">
            <Link to={aisle ? aislePath(aisle) : paths.shop}>{aisle?.title ?? category}</Link>
            <span>{t('Code {code}', { code })}</span>
          </p>
          <h1>{name}</h1>
          {product.reviews > 0 && <RatingStars rating={product.rating} reviews={product.reviews} />}
        </div>
        <Purchase product={product} choice={choice} unpaid={hold.order} barTabs={barTabs} />
        <BackInStock product={product} />
        {product.stock > 0 && <DeliveryCheck price={product.price} />}
        <div>
          <Terms />
          <div className={classes.links}>
            {helpLink && (
              <a href={helpLink} target="_blank" rel="noreferrer" className="text-action">
                <IconBrandWhatsapp size={20} /> {t('Ask on WhatsApp')}
              </a>
            )}
            <button type="button" className="text-action" onClick={() => void share(name, link)}>
              <IconShare size={20} /> {t('Share')}
            </button>
          </div>
        </div>
        <ProductTabs product={product} />
      </div>
    </div>
  );
}

export function ProductSkeleton(): ReactElement {
  return (
    <div className={`page ${classes.product} ${classes.skeleton}`} role="status">
      <span />
      <span>
        <span className="visually-hidden">{t('Loading...')}</span>
      </span>
    </div>
  );
}
