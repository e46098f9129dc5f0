import { IconShieldCheck } from '@tabler/icons-react';
import type { Section } from './sections';

export const COD_SECTION: Section = {
  title: 'Refusals and pranks',
  summary: 'Confirmation, an advance, and a discount for paying now',
  icon: IconShieldCheck,
  tucked: 'codRules',
  groups: [
    {
      title: 'Ask the shopper to confirm',
      description: 'Such an order waits two days for a yes, and only then reaches “To pack”.',
      fields: [
        { path: 'cod.confirmAfterRefusal', label: 'After a refused parcel', kind: 'switch' },
        {
          path: 'cod.confirmFirstAbove',
          label: 'For a first order above',
          kind: 'money',
          optional: true,
          placeholder: 'Never',
        },
      ],
    },
    {
      title: 'Money first',
      description: 'Both need UPI or Razorpay.',
      fields: [
        {
          path: 'cod.advance',
          label: 'Advance on cash on delivery',
          kind: 'money',
          hint: 'Paying it confirms the order. 0 for none.',
        },
        {
          path: 'cod.payNowPercent',
          label: 'Percent off for paying now',
          kind: 'number',
          hint: 'Also offered on a cash-on-delivery order until its parcel leaves.',
        },
      ],
    },
    {
      title: 'Limits',
      fields: [
        {
          path: 'cod.excludedPincodes',
          label: 'PIN codes without cash on delivery',
          kind: 'pincodes',
          hint: 'Paste a list. The first digits stand for a region: 744 is the Andamans.',
        },
        {
          path: 'cod.unpaidOneOffs',
          label: 'Single pieces that a new buyer may order without paying',
          kind: 'number',
          hint: 'For more, she must first pay for these, or write to you. Your own sales have no limit.',
        },
        {
          path: 'cod.unpaidPieces',
          label: 'Unpaid pieces that one network may hold',
          kind: 'number',
          hint: 'Beyond this, new buyers there must pay online or write to you. You are told at a quarter of it.',
        },
      ],
    },
  ],
};
