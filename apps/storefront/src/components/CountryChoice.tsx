import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { countryName } from '@pallu/rules';
import { type AddressValues, CountryField, type Form } from '@pallu/ui';
import type { ReactElement } from 'react';
import { useCurrency } from '../data/currency';
import { deliversTo } from '../data/places';
import { useHelpLink, useShop } from '../data/shop';

function NotServed({ country }: { country?: string }): ReactElement {
  const link = useHelpLink(
    country
      ? t('Can you send an order to {country}?', { country })
      : t('Can you send an order outside India?'),
  );
  return (
    <div className="stack" role="status">
      <p className="notice">
        {country
          ? t('We do not deliver to {country} from this site.', { country })
          : t('We do not deliver outside India from this site.')}{' '}
        {link ? t('Write to us, and we will see what can be done.') : t('Please contact us.')}
      </p>
      {link && (
        <Button component="a" href={link} target="_blank" rel="noreferrer" variant="outline">
          {t('Message Us on WhatsApp')}
        </Button>
      )}
    </div>
  );
}

type CountryForm = Pick<Form<AddressValues & { phone: string }>, 'values' | 'set' | 'field'>;

/**
 * Comes before the rest of an address's form, so that nobody fills it in for a place that is not
 * served. A shop that sends only within India says so to whoever looks at its prices in another currency.
 */
export function CountryChoice({ form }: { form: CountryForm }): ReactElement | null {
  const shop = useShop();
  const { chosen } = useCurrency();
  const { country, phone } = form.values;
  if (shop.shipping.countries.length === 0 && !country)
    return chosen === 'INR' ? null : <NotServed />;
  return (
    <>
      <CountryField
        {...form.field('country')}
        first={shop.shipping.countries}
        phone={phone}
        onChange={(address, changed) => form.set({ ...address, phone: changed })}
      />
      {!deliversTo(shop, country) && <NotServed country={countryName(country)} />}
    </>
  );
}
