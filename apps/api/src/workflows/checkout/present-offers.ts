import { t } from '@pallu/messages';
import { formatRupees, toRupees } from '@pallu/rules';
import { nearestOffer, offersEarned } from '../../modules/checkout/pricing';
import type { DraftLine, Quote } from '../../modules/orders';

/** What a cart has earned, and then how near it is to the next offer. */
export function presentOffers(lines: DraftLine[]): Quote['offers'] {
  const shown = offersEarned(lines).map(({ offer: { name }, saving }) => ({
    name,
    saving: toRupees(saving),
    more: 0,
    text: t('{name}: {saving} off.', { name, saving: formatRupees(toRupees(saving)) }),
  }));
  const nearest = nearestOffer(lines);
  if (nearest) {
    const { offer, more } = nearest;
    const { name, quantity } = offer;
    const text =
      offer.price > 0
        ? t('{name}: add {more} more to get any {quantity} for {price}.', {
            name,
            more,
            quantity,
            price: formatRupees(toRupees(offer.price)),
          })
        : t('{name}: add {more} more to get {percent}% off.', {
            name,
            more,
            percent: offer.discount / 100,
          });
    shown.push({ name, saving: 0, more, text });
  }
  return shown.length > 0 ? shown : undefined;
}
