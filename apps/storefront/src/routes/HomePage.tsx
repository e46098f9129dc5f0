import type { HomeSection } from '@pallu/sdk';
import { PromoVideo } from '@pallu/ui';
import type { ReactElement, ReactNode } from 'react';
import { Later } from '../components/Later';
import { useLook } from '../data/look';
import { useShop, useTitle } from '../data/shop';
import { FeaturedRow } from '../features/catalogue/FeaturedRow';
import { CollectionRow, LatestLotRow } from '../features/catalogue/ProductRows';
import { Banners } from '../features/home/Banners';
import { Benefits } from '../features/home/Benefits';
import { CategoryStrip } from '../features/home/CategoryStrip';
import { LatestReviews, ShopByColour, ShopByPrice, Story } from '../features/home/Sections';

const FIRST_SCREEN = 2;

function Section({ section, atTop }: { section: HomeSection; atTop: boolean }): ReactNode {
  const { tagline, promoVideo } = useShop();
  switch (section.type) {
    case 'banners':
      return (
        <div className={atTop ? undefined : 'section'}>
          <Banners atTop={atTop} />
        </div>
      );
    case 'categories':
      return <CategoryStrip title={section.title} />;
    case 'lot':
      return <LatestLotRow />;
    case 'video':
      return promoVideo && <PromoVideo src={promoVideo} caption={tagline} />;
    case 'featured':
      return <FeaturedRow title={section.title} />;
    case 'benefits':
      return <Benefits />;
    case 'collection':
      return <CollectionRow id={section.collectionId} />;
    case 'colours':
      return <ShopByColour {...section} />;
    case 'prices':
      return <ShopByPrice {...section} />;
    case 'story':
      return <Story {...section} atTop={atTop} />;
    case 'reviews':
      return <LatestReviews {...section} />;
  }
}

export function HomePage(): ReactElement {
  const { name } = useShop();
  const sections = useLook().sections.map((section, index) => (
    <div key={section.id} data-section={section.id}>
      <Section section={section} atTop={index === 0} />
    </div>
  ));
  useTitle(undefined);
  return (
    <>
      <h1 className="visually-hidden">{name}</h1>
      {sections.slice(0, FIRST_SCREEN)}
      <Later>{sections.slice(FIRST_SCREEN)}</Later>
    </>
  );
}
