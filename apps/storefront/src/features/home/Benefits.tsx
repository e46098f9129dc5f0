import { BenefitStrip } from '@pallu/ui';
import type { ReactElement } from 'react';
import { useLook } from '../../data/look';
import { shippingOffer, useShop } from '../../data/shop';

export function Benefits(): ReactElement | null {
  const shipping = shippingOffer(useShop());
  const benefits = useLook().benefits.map((benefit) =>
    benefit.title ? benefit : { ...benefit, ...shipping },
  );
  if (benefits.length === 0) return null;
  return (
    <div className="page section">
      <BenefitStrip benefits={benefits} />
    </div>
  );
}
