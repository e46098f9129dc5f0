import type { SavedAddress } from '@pallu/sdk';
import { type AddressValues, type Faults, type Form, useForm } from '@pallu/ui';
import { useEffect, useEffectEvent } from 'react';
import { useAddresses } from '../../data/addresses';
import { checkoutDraft } from '../../data/personal';
import { useSession } from '../../data/session';
import {
  addressOf,
  BLANK_ADDRESS,
  checkAddress,
  checkEmail,
  checkFilled,
  checkPhone,
} from '../../data/validation';

export type CheckoutValues = AddressValues &
  Record<
    'email' | 'firstName' | 'lastName' | 'phone' | 'whatsapp' | 'shopperNote' | 'giftMessage',
    string
  >;

const BLANK: CheckoutValues = {
  email: '',
  firstName: '',
  lastName: '',
  phone: '',
  whatsapp: '',
  shopperNote: '',
  giftMessage: '',
  ...BLANK_ADDRESS,
};

function splitName(name: string): Pick<CheckoutValues, 'firstName' | 'lastName'> {
  const [firstName = '', ...rest] = name.trim().split(/\s+/);
  return { firstName, lastName: rest.join(' ') };
}

export function valuesOf(
  saved: SavedAddress,
): AddressValues & Pick<CheckoutValues, 'firstName' | 'lastName' | 'phone'> {
  return { ...splitName(saved.name), phone: saved.phone, ...addressOf(saved) };
}

export function checkCheckout(values: CheckoutValues): Faults {
  return {
    email: checkEmail(values.email),
    firstName: checkFilled(values.firstName, 'first name'),
    lastName:
      `${values.firstName} ${values.lastName}`.length > 120
        ? 'Both names together take at most 120 characters.'
        : checkFilled(values.lastName, 'last name'),
    phone: checkPhone(values.phone),
    ...checkAddress(values),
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

/** Kept on the device as it is typed. The account fills in only what is left blank. */
export function useCheckoutForm(): Form<CheckoutValues> {
  const form = useForm({ ...BLANK, ...checkoutDraft.get() });
  const { values } = form;
  const { user } = useSession();
  const { data: book, isLoading } = useAddresses();

  useEffect(() => checkoutDraft.set(values), [values]);

  const fillBlanks = useEffectEvent(() => {
    if (!user) return;
    // On a slow connection the shopper may be in a field already, and would type on after what is put there.
    const focused = document.activeElement?.getAttribute('name');
    const isHers = (name: string): boolean =>
      name === focused || Boolean(values[name as keyof CheckoutValues]);
    const begun = Object.keys(BLANK_ADDRESS).some(isHers);
    const usual = begun ? undefined : book?.[0];
    const known = {
      email: user.email,
      phone: user.phone,
      ...splitName(user.name),
      ...(usual && valuesOf(usual)),
    };
    form.set(Object.fromEntries(Object.entries(known).filter(([name]) => !isHers(name))));
  });
  useEffect(() => {
    if (!isLoading) fillBlanks();
  }, [user?._id, isLoading]);

  return form;
}
