import { t } from '@pallu/messages';
import { formatRupees } from '@pallu/rules';
import type { StaffOrder } from '@pallu/sdk';
import { minus, type Parcel, parcelsThatAre } from '../parcels';
import { dotted } from '../../../../data/words';

export type Method = 'upi' | 'cash' | 'cod' | 'credit';

/** Whose money a payment could be: a claim, a parcel's cash from the door, or else the customer's. */
export interface PaymentSource {
  key: string;
  words: string;
  /** What is expected. */
  amount: number;
  /** The likeliest first. */
  methods: [Method, ...Method[]];
  reference?: string;
  screenshotId?: string;
  parcel?: Parcel;
}

export function owedByCustomer({ receivable, courierOwes }: StaffOrder): number {
  return minus(receivable, courierOwes);
}

function doorCash(parcel: Parcel, amount: number): PaymentSource[] {
  const { key, place, shipment } = parcel;
  if (amount === 0) return [];
  return [
    {
      key,
      words: dotted(
        t(
          '{parcel, plural, =0 {The COD of the parcel: {amount}} other {The COD of parcel #: {amount}}}',
          { parcel: place, amount: formatRupees(amount) },
        ),
        shipment?.courier,
      ),
      amount,
      methods: shipment?.dispatchedAt ? ['cod', 'upi', 'cash'] : ['cash', 'upi'],
      parcel,
    },
  ];
}

/** The likeliest first. */
export function paymentSourcesOf(order: StaffOrder): PaymentSource[] {
  const { claims, payable, payNow, expected } = order;
  const own = owedByCustomer(order);
  const customer: PaymentSource = {
    key: 'customer',
    words:
      claims.length > 0 ? t('Another payment from the customer') : t('A payment from the customer'),
    amount: claims.length > 0 ? payNow || own : Math.min(expected, payable || own),
    methods: order.credit ? ['upi', 'cash', 'credit'] : ['upi', 'cash'],
  };
  const travelling = parcelsThatAre(order, 'in-transit').flatMap((parcel) =>
    doorCash(parcel, parcel.collect),
  );
  return [
    ...claims.map(({ reference, screenshotId, amount }): PaymentSource => ({
      key: screenshotId ?? reference,
      words: !reference
        ? t('Her UPI payment of {amount}, with a screenshot', { amount: formatRupees(amount) })
        : t('Her UPI payment of {amount}, reference {reference}', {
            amount: formatRupees(amount),
            reference,
          }),
      amount,
      methods: ['upi'],
      reference: reference || undefined,
      screenshotId,
    })),
    ...parcelsThatAre(order, 'delivered').flatMap((parcel) => doorCash(parcel, parcel.courierOwes)),
    ...(payable > 0 ? [customer, ...travelling] : [...travelling, ...(own > 0 ? [customer] : [])]),
  ];
}
