import { msg, say, t, type Words } from '@pallu/messages';
import {
  checkFilled,
  cleanPhone,
  cleanPincode,
  EMAIL_PATTERN,
  INVALID_EMAIL,
  INVALID_PHONE,
  INVALID_PINCODE,
  isAbroad,
  MIN_PASSWORD_LENGTH,
  PHONE_PATTERN,
  PINCODE_PATTERN,
} from '@pallu/rules';
import type { AddressValues, Faults } from '@pallu/ui';

// Each check returns what to tell the shopper, or nothing. The server checks again.

function unless(valid: boolean, message: Words): string | undefined {
  return valid ? undefined : say(message);
}

export function checkEmailPattern(email: string): string | undefined {
  return unless(EMAIL_PATTERN.test(email.trim()), INVALID_EMAIL);
}

export function checkEmail(email: string): string | undefined {
  return checkFilled(email, msg('email')) ?? checkEmailPattern(email);
}

export function checkPhone(phone: string): string | undefined {
  return (
    checkFilled(phone, msg('phone')) ?? unless(PHONE_PATTERN.test(cleanPhone(phone)), INVALID_PHONE)
  );
}

/** The server knows each country's numbers. Only beside an address in India must it be an Indian one. */
export function checkPhoneBeside(
  address: AddressValues | undefined,
  phone: string,
): string | undefined {
  const mayBeForeign = address ? isAbroad(address) : cleanPhone(phone).startsWith('+');
  return mayBeForeign ? checkFilled(phone, msg('phone')) : checkPhone(phone);
}

export function checkNewPassword(password: string): string | undefined {
  return (
    checkFilled(password, msg('password')) ??
    unless(
      password.length >= MIN_PASSWORD_LENGTH,
      t('Use at least {minPasswordLength} characters.', { minPasswordLength: MIN_PASSWORD_LENGTH }),
    )
  );
}

export function checkAddress(address: AddressValues): Faults {
  if (isAbroad(address)) return { line1: checkFilled(address.line1, msg('address')) };
  const validPincode = PINCODE_PATTERN.test(cleanPincode(address.pincode));
  return {
    line1: checkFilled(address.line1, msg('address')),
    pincode: checkFilled(address.pincode, msg('PIN code')) ?? unless(validPincode, INVALID_PINCODE),
    city: checkFilled(address.city, msg('city')),
    state: checkFilled(address.state, msg('state')),
  };
}
