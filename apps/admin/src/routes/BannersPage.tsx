import { t } from '@pallu/messages';
import { Page } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Loaded } from '../components/Loaded';
import { RefreshShopButton } from '../components/RefreshShopButton';
import { bannersQuery } from '../data/content';
import { BannerSlot } from '../features/site/banners/BannerSlot';

const SLOTS = ['carousel1', 'carousel2', 'carousel3'] as const;

export function BannersPage(): ReactElement {
  const query = useQuery(bannersQuery);
  return (
    <Page
      narrow
      title={t('Banner Manager')}
      description={t('Up to three take turns on the home page.')}
      rare={<RefreshShopButton />}
    >
      <Loaded query={query}>
        {(banners) =>
          SLOTS.map((slot, index) => (
            <BannerSlot
              key={slot}
              slot={slot}
              name={t('Banner {number}', { number: index + 1 })}
              banner={banners.find(({ carouselId }) => carouselId === slot)}
            />
          ))
        }
      </Loaded>
    </Page>
  );
}
