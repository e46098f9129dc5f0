import { say, t } from '@pallu/messages';
import { formatDate } from '@pallu/rules';
import type { ShopProfile } from '@pallu/sdk';
import { Facts } from '@pallu/ui';
import type { ReactElement, ReactNode } from 'react';
import { origins } from '../../data/client';
import { PAYMENT_METHODS } from '../../data/payment-methods';
import { useShop } from '../../data/shop';

function mailTo(email: string): ReactNode {
  return email && <a href={`mailto:${email}`}>{email}</a>;
}

function call(phone: string): ReactNode {
  return phone && <a href={`tel:${phone.replace(/[^\d+]/g, '')}`}>{phone}</a>;
}

function sections({
  contact,
  legal,
  paymentMethods,
  ...shop
}: ShopProfile): Record<string, Record<string, ReactNode>> {
  return {
    [t('Customer care')]: {
      [t('Email')]: mailTo(contact.email),
      [t('Phone')]: call(contact.phone),
      [t('Hours')]: contact.hours,
      [t('Address')]: contact.address,
    },
    [t('Grievance officer')]: {
      [t('Name')]: legal.grievanceOfficer,
      [t('Designation')]: legal.grievanceDesignation,
      [t('Email')]: mailTo(legal.grievanceEmail),
      [t('Phone')]: call(legal.grievancePhone),
      [t('National Consumer Helpline')]: legal.joinedHelpline && call('1915'),
    },
    [t('Seller')]: {
      [t('Name')]: legal.name || shop.name,
      [t('Address')]: legal.address,
      GSTIN: legal.gstin,
      [t('Checked for dark patterns')]: legal.auditedOn && formatDate(legal.auditedOn),
      [t('Website')]: new URL(origins().shopUrl).host,
      [t('Ways to pay')]: paymentMethods
        .map((method) => say(PAYMENT_METHODS[method].label))
        .join(', '),
      [t('Payments by')]: paymentMethods.includes('razorpay') && (
        <a href="https://razorpay.com/support/">{t('Razorpay')}</a>
      ),
    },
  };
}

/** What an Indian online seller must tell shoppers about the business. Whatever is unset is hidden. */
export function SellerDetails(): ReactElement {
  const filled = Object.entries(sections(useShop())).filter(([, facts]) =>
    Object.values(facts).some(Boolean),
  );
  return (
    <div className="stack loose">
      {filled.map(([title, facts]) => (
        <section key={title} className="stack">
          <h2 className="eyebrow">{title}</h2>
          <Facts facts={facts} />
        </section>
      ))}
    </div>
  );
}
