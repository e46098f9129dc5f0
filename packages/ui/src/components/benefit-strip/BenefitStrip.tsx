import type { ReactElement } from 'react';
import {
  IconBuildingStore,
  IconGift,
  IconHeadset,
  IconHeart,
  IconLock,
  IconPackage,
  IconRefresh,
  IconTruckDelivery,
} from '../../icons';
import classes from './BenefitStrip.module.css';

const ICONS = {
  delivery: IconTruckDelivery,
  lock: IconLock,
  gift: IconGift,
  support: IconHeadset,
  returns: IconRefresh,
  heart: IconHeart,
  package: IconPackage,
  shop: IconBuildingStore,
};

interface BenefitStripProps {
  benefits: readonly { icon: keyof typeof ICONS; title: string; detail: string }[];
}

/** The shop's promises, two abreast on a phone. */
export function BenefitStrip({ benefits }: BenefitStripProps): ReactElement {
  return (
    <ul className={classes.benefits}>
      {benefits.map(({ icon, title, detail }, index) => {
        const Icon = ICONS[icon];
        return (
          <li key={index}>
            <Icon size={30} />
            <span className="eyebrow">{title}</span> <span className="muted">{detail}</span>
          </li>
        );
      })}
    </ul>
  );
}
