import { msg, t } from '@pallu/messages';
import { checkFilled } from '@pallu/rules';
import type { SavedAddress, ShopProfile } from '@pallu/sdk';
import {
  type AddressValues,
  addressValuesOf,
  BLANK_ADDRESS,
  type BusinessValues,
  checkBusiness,
  type Faults,
  type Form,
  NO_BUSINESS,
  phoneBeside,
  useForm,
} from '@pallu/ui';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useAddresses } from '../../data/addresses';
import { checkoutDraft, rememberedBuyer, storedPincode } from '../../data/personal';
import { isOwnDraft, useSession } from '../../data/session';
import { useShop } from '../../data/shop';
import { useStored } from '../../data/stored';
import { checkAddress, checkEmail, checkPhoneBeside } from '../../data/validation';

export type CheckoutValues = AddressValues &
  BusinessValues &
  Record<
    | 'email'
    | 'firstName'
    | 'lastName'
    | 'phone'
    | 'whatsapp'
    | 'shopperNote'
    | 'giftMessage'
    | 'collect',
    string
  >;

export const BLANK: CheckoutValues = {
  email: '',
  firstName: '',
  lastName: '',
  phone: '',
  whatsapp: '',
  shopperNote: '',
  giftMessage: '',
  collect: '',
  ...BLANK_ADDRESS,
  ...NO_BUSINESS,
};

function splitName(name: string): Pick<CheckoutValues, 'firstName' | 'lastName'> {
  const [firstName = '', ...rest] = name.trim().split(/\s+/);
  return { firstName, lastName: rest.join(' ') };
}

export function valuesOf(
  saved: SavedAddress,
): AddressValues & Pick<CheckoutValues, 'firstName' | 'lastName' | 'phone'> {
  return { ...splitName(saved.name), phone: saved.phone, ...addressValuesOf(saved) };
}

/** What was kept on the device counts only where this shop, and this country, still have a field for it. */
export function asShown(values: CheckoutValues, { shipping, tax }: ShopProfile): CheckoutValues {
  const inIndia = values.country === '';
  return {
    ...values,
    collect: inIndia && shipping.collectAt ? values.collect : '',
    ...(!(inIndia && tax.mode === 'gst') && NO_BUSINESS),
  };
}

/** An account with a single name is not asked for a second. */
export function useNeeds(): ShopProfile['checkout'] {
  const { needsEmail, needsLastName } = useShop().checkout;
  const { user } = useSession();
  return {
    needsEmail,
    needsLastName: needsLastName && (!user || splitName(user.name).lastName !== ''),
  };
}

/** Without what is for one order alone. */
export function toRemember(values: CheckoutValues): CheckoutValues {
  return { ...values, shopperNote: '', giftMessage: '' };
}

export function checkCheckout(values: CheckoutValues, needs: ShopProfile['checkout']): Faults {
  const lacksLastName = needs.needsLastName
    ? checkFilled(values.lastName, msg('last name'))
    : undefined;
  return {
    email: needs.needsEmail || values.email.trim() ? checkEmail(values.email) : undefined,
    firstName: checkFilled(values.firstName, msg('first name')),
    lastName:
      `${values.firstName} ${values.lastName}`.length > 120
        ? t('Both names together take at most 120 characters.')
        : lacksLastName,
    phone: checkPhoneBeside(values.collect ? undefined : values, values.phone),
    ...(!values.collect && checkAddress(values)),
    ...checkBusiness(values, values.collect ? '' : values.state),
  };
}

const INPUTS: Record<string, keyof CheckoutValues> = {
  userName: 'firstName',
  userEmail: 'email',
  userPhone: 'phone',
};

export function inputOf(path: string): string {
  return INPUTS[path] ?? path;
}

const ADDRESS_FIELDS = Object.keys(BLANK_ADDRESS);

/** Without what the account or the device supplied, which is read afresh each time. An address is kept whole or not at all. */
function typedPart(
  values: CheckoutValues,
  supplied: Partial<CheckoutValues>,
): Record<string, string> {
  const differs = (name: string): boolean =>
    values[name as keyof CheckoutValues] !== supplied[name as keyof CheckoutValues];
  return Object.fromEntries(
    Object.entries<string>({ ...values }).filter(([name]) =>
      ADDRESS_FIELDS.includes(name) ? ADDRESS_FIELDS.some(differs) : differs(name),
    ),
  );
}

/** What is typed is kept on the device. The account fills in only what is left blank. */
export function useCheckoutForm(): Form<CheckoutValues> {
  const { user } = useSession();
  const [opened] = useState(() => ({
    draft: checkoutDraft.get(),
    asGuest: !user,
    remembered: user ? null : rememberedBuyer.get(),
    known: { ...BLANK, ...(!user && (rememberedBuyer.get() ?? { pincode: storedPincode.get() })) },
  }));
  const form = useForm({ ...opened.known, ...opened.draft });
  const { values } = form;
  const { data: book, isLoading } = useAddresses();
  const supplied = useRef<Partial<CheckoutValues>>(opened.known);

  useEffect(() => checkoutDraft.set(typedPart(values, supplied.current)), [values]);

  // "Not you?" may be tapped in another tab.
  const isForgotten = useStored(rememberedBuyer) === null && opened.remembered !== null && !user;
  const empty = useEffectEvent(() => form.set(BLANK));
  useEffect(() => {
    if (isForgotten) empty();
  }, [isForgotten]);

  const fillBlanks = useEffectEvent(() => {
    if (!user) return;
    // What was there before this visit may have been left by another person.
    const strangers = opened.asGuest && !isOwnDraft(opened.draft, user) ? opened.draft : {};
    // On a slow connection the shopper may be in a field already, and would type on after what is put there.
    const focused = document.activeElement?.getAttribute('name');
    // The PIN code that she checked on a product's page is not yet an address.
    const hasOnlyPin = !values.line1 && !values.line2 && values.pincode === storedPincode.get();
    function isTyped(name: string): boolean {
      const field = name as keyof CheckoutValues;
      const isSuggested =
        hasOnlyPin && ['pincode', 'city', 'state'].includes(name) && Boolean(book?.length);
      return (
        name === focused ||
        !(isSuggested || ['', strangers[name], opened.remembered?.[field]].includes(values[field]))
      );
    }
    const usual = ADDRESS_FIELDS.some(isTyped) ? undefined : book?.[0];
    const known = {
      ...BLANK,
      email: user.email,
      phone: phoneBeside(values, user.phone),
      ...splitName(user.name),
      ...(usual && valuesOf(usual)),
    };
    supplied.current = known;
    form.set(Object.fromEntries(Object.entries(known).filter(([name]) => !isTyped(name))));
  });
  useEffect(() => {
    if (!isLoading) fillBlanks();
  }, [user?._id, isLoading]);

  return form;
}
