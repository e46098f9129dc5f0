import { msg } from '@pallu/messages';
import { IconShieldCheck } from '@tabler/icons-react';
import type { Section } from './sections';

export const COD_SECTION: Section = {
  title: msg('RTO and fake orders'),
  summary: msg('Confirmation, an advance, and a discount for paying now'),
  icon: IconShieldCheck,
  tucked: 'codRules',
  groups: [
    {
      title: msg('Ask the shopper to confirm'),
      description: msg('Such an order waits two days for a yes, and only then reaches “To pack”.'),
      fields: [
        { path: 'cod.confirmAfterRefusal', label: msg('After a refused parcel'), kind: 'switch' },
        {
          path: 'cod.confirmFirstAbove',
          label: msg('For a first order above'),
          kind: 'money',
          optional: true,
          placeholder: msg('Never'),
        },
      ],
    },
    {
      title: msg('Money first'),
      description: msg('Both need UPI or Razorpay.'),
      fields: [
        {
          path: 'cod.advance',
          label: msg('Advance on cash on delivery'),
          kind: 'money',
          hint: msg('Paying it confirms the order. 0 for none.'),
        },
        {
          path: 'cod.payNowPercent',
          label: msg('Percent off for paying now'),
          kind: 'number',
          hint: msg('Also offered on a cash-on-delivery order until its parcel leaves.'),
        },
      ],
    },
    {
      title: msg('Limits'),
      fields: [
        {
          path: 'cod.excludedPincodes',
          label: msg('PIN codes without cash on delivery'),
          kind: 'pincodes',
          hint: msg('Paste a list. The first digits stand for a region: 744 is the Andamans.'),
        },
        {
          path: 'cod.unpaidOneOffs',
          label: msg('Single pieces that a new buyer may order without paying'),
          kind: 'number',
          hint: msg(
            'For more, she must first pay for these, or write to you. Your own sales have no limit.',
          ),
        },
        {
          path: 'cod.unpaidPieces',
          label: msg('Unpaid pieces allowed from one internet connection'),
          kind: 'number',
          hint: msg(
            'Above this, new buyers on that connection must pay online or write to you. You get an alert at a quarter of this number.',
          ),
        },
      ],
    },
  ],
};
