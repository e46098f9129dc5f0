import { fromJson, holdsPersonalData, toJson } from '../../../platform/db';
import { newToken } from '../../../platform/ids';

// eslint-disable-next-line pallu/words -- It is stored as her name.
const ERASED = 'Erased';

holdsPersonalData('orders', {
  by: { id: ['orderIds'] },
  erase: {
    // A new token ends the order's link.
    token: () => newToken(),
    userId: null,
    name: ERASED,
    email: '',
    phone: '',
    sender: (name) => name && ERASED,
    recipientName: (name) => name && ERASED,
    recipientPhone: '',
    // The country, state, PIN code and GSTIN stay, as the place of supply.
    address: (stored) => {
      if (!stored) return null;
      const { state, pincode, country } = fromJson(stored);
      return toJson({ line1: ERASED, city: ERASED, state, pincode, country });
    },
    businessName: (name) => name && ERASED,
    billingAddress: (address) => address && ERASED,
    shopperNote: '',
    giftMessage: '',
    labels: toJson([]),
    photos: toJson([]),
    ipHash: null,
  },
  plain: [
    ...(['channel', 'source', 'campaign', 'deliveryNote', 'couponCode', 'erasedFrom'] as const),
    ...(['status', 'paymentStatus', 'paymentMethod', 'awaits', 'risk', 'problem'] as const),
    ...(['gstin', 'lut', 'shippingBill', 'taxMode', 'sellerState', 'sellerGstin'] as const),
    ...(['courier', 'trackingNumber', 'locale', 'mergedInto'] as const),
  ],
  withheld: ['token', 'labels', 'ipHash'],
  pictures: 'photos',
});
holdsPersonalData('orderLines', {
  by: { orderId: ['orderIds'] },
  erase: { measurements: toJson({}) },
  plain: [
    'name',
    'variantTitle',
    'sku',
    'slug',
    'code',
    'image',
    'unit',
    'hsn',
    'gstRule',
    'offers',
  ],
});
holdsPersonalData('orderEvents', {
  by: { orderId: ['orderIds'] },
  erase: { note: '' },
  plain: ['kind'],
});
holdsPersonalData('returnRequests', {
  by: { orderId: ['orderIds'] },
  erase: { reason: ERASED, photos: toJson([]), reply: '' },
  plain: ['kind', 'status', 'lines'],
  pictures: 'photos',
});
