import { msg } from '@pallu/messages';
import { IconCash } from '@tabler/icons-react';
import type { SettingValues } from './fields';
import type { Section } from './sections';

const takesCod = (values: SettingValues): boolean => values['payments.cod'] === true;
const takesUpi = (values: SettingValues): boolean => values['payments.upi'] === true;

export const PAYMENTS_SECTION: Section = {
  title: msg('Payments'),
  summary: msg('Cash on delivery, UPI and Razorpay'),
  icon: IconCash,
  groups: [
    {
      title: msg('Cash on delivery'),
      fields: [
        { path: 'payments.cod', label: msg('Take cash on delivery'), kind: 'switch' },
        { path: 'payments.codFee', label: msg('Fee'), kind: 'money', shownWhen: takesCod },
        {
          path: 'payments.codLimit',
          label: msg('Only for orders up to'),
          kind: 'money',
          optional: true,
          placeholder: msg('No limit'),
          shownWhen: takesCod,
        },
      ],
    },
    {
      title: msg('UPI, straight to your account'),
      description: msg(
        'No gateway and no fee. The shopper pays your QR code, and you confirm once the money is in.',
      ),
      fields: [
        { path: 'payments.upi', label: msg('Take UPI'), kind: 'switch' },
        {
          path: 'payments.upiAddress',
          label: msg('UPI address'),
          placeholder: 'name@bank',
          shownWhen: takesUpi,
        },
        {
          path: 'payments.upiHoldHours',
          label: msg('Hours that an unpaid order keeps its pieces'),
          kind: 'number',
          shownWhen: takesUpi,
        },
      ],
    },
    {
      // eslint-disable-next-line pallu/words -- a brand
      title: 'Razorpay',
      description: msg('Cards, UPI and net banking, confirmed automatically.'),
      needsGateway: true,
      fields: [
        { path: 'payments.razorpay', label: msg('Take payments through Razorpay'), kind: 'switch' },
      ],
    },
    {
      title: msg('What shoppers must give'),
      description: msg('Checkout always asks for her phone.'),
      fields: [
        {
          path: 'checkout.needsEmail',
          label: msg('Email'),
          kind: 'switch',
          hint: msg('Without one, she gets no mail about her order.'),
        },
        { path: 'checkout.needsLastName', label: msg('Last name'), kind: 'switch' },
      ],
    },
  ],
};
