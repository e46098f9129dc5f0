import type { ReactElement } from 'react';
import { Later } from '../components/Later';
import { useShop, useTitle } from '../data/shop';
import { FeaturedRow } from '../features/catalogue/FeaturedRow';
import { Banners } from '../features/home/Banners';
import { Benefits } from '../features/home/Benefits';
import { CategoryStrip } from '../features/home/CategoryStrip';
import { PromoVideo } from '../features/home/PromoVideo';

export function HomePage(): ReactElement {
  const { name, tagline, promoVideo } = useShop();
  useTitle(undefined);
  return (
    <>
      <h1 className="visually-hidden">{name}</h1>
      <Banners />
      <CategoryStrip />
      <Later>
        {promoVideo && <PromoVideo src={promoVideo} caption={tagline} />}
        <FeaturedRow />
        <Benefits />
      </Later>
    </>
  );
}
