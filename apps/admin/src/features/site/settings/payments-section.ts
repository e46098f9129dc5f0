import { IconCash } from '@tabler/icons-react';
import type { SettingValues } from './fields';
import type { Section } from './sections';

const takesCod = (values: SettingValues): boolean => values['payments.cod'] === true;
const takesUpi = (values: SettingValues): boolean => values['payments.upi'] === true;

export const PAYMENTS_SECTION: Section = {
  title: 'Payments',
  summary: 'Cash on delivery, UPI and Razorpay',
  icon: IconCash,
  groups: [
    {
      title: 'Cash on delivery',
      fields: [
        { path: 'payments.cod', label: 'Take cash on delivery', kind: 'switch' },
        { path: 'payments.codFee', label: 'Fee', kind: 'money', shownWhen: takesCod },
        {
          path: 'payments.codLimit',
          label: 'Only for orders up to',
          kind: 'money',
          optional: true,
          placeholder: 'No limit',
          shownWhen: takesCod,
        },
      ],
    },
    {
      title: 'UPI, straight to your account',
      description:
        'No gateway and no fee. The shopper pays your QR code, and you confirm once the money is in.',
      fields: [
        { path: 'payments.upi', label: 'Take UPI', kind: 'switch' },
        {
          path: 'payments.upiAddress',
          label: 'UPI address',
          placeholder: 'name@bank',
          shownWhen: takesUpi,
        },
        {
          path: 'payments.upiHoldHours',
          label: 'Hours that an unpaid order keeps its pieces',
          kind: 'number',
          shownWhen: takesUpi,
        },
      ],
    },
    {
      title: 'Razorpay',
      description: 'Cards, UPI and net banking, confirmed by themselves.',
      needsGateway: true,
      fields: [
        { path: 'payments.razorpay', label: 'Take payments through Razorpay', kind: 'switch' },
      ],
    },
  ],
};
