import { TextInput } from '@mantine/core';
import { t } from '@pallu/messages';
import { Choice, EmailField, type Form, PhoneField } from '@pallu/ui';
import type { ReactElement } from 'react';
import { useDrawers } from '../../data/drawers';
import { useSession } from '../../data/session';
import { useShop } from '../../data/shop';
import classes from './Checkout.module.css';
import { type CheckoutValues, useNeeds } from './use-checkout-form';

export function PhoneFields({ form }: { form: Form<CheckoutValues> }): ReactElement {
  const { user } = useSession();
  const { sendsWhatsApp } = useShop();
  const { open } = useDrawers();
  return (
    <section className="stack">
      <div className={classes.between}>
        <h2>{t('Contact')}</h2>
        {!user && (
          <button type="button" className="text-action small" onClick={() => open('sign-in')}>
            {t('Sign in')}
          </button>
        )}
      </div>
      <PhoneField
        label={t('Phone')}
        description={t('For the courier to call.')}
        country={form.values.country}
        {...form.field('phone')}
      />
      {sendsWhatsApp && (
        <Choice
          type="checkbox"
          label={t('Send me order updates on WhatsApp')}
          description={t('No offers. Reply STOP to end them.')}
          checked={form.values.whatsapp !== ''}
          onChange={() => form.set({ whatsapp: form.values.whatsapp ? '' : 'yes' })}
        />
      )}
    </section>
  );
}

export function NameFields({ form }: { form: Form<CheckoutValues> }): ReactElement {
  const { needsEmail, needsLastName } = useNeeds();
  return (
    <>
      <div className={classes.pair}>
        <TextInput
          label={t('First name')}
          autoComplete="given-name"
          aria-required
          {...form.field('firstName')}
        />
        <TextInput
          label={needsLastName ? t('Last name') : t('Last name (optional)')}
          autoComplete="family-name"
          aria-required={needsLastName}
          {...form.field('lastName')}
        />
      </div>
      <EmailField optional={!needsEmail} {...form.field('email')} />
    </>
  );
}
