import { cleanFigures } from './text';

export const EMAIL_PATTERN = /^[^\s@]+@[^\s@.]+(\.[^\s@.]+)+$/;
export const PHONE_PATTERN = /^[6-9]\d{9}$/;
export const PINCODE_PATTERN = /^[1-9]\d{5}$/;

/** The demo's number. India sets none aside for examples, so no link may lead to this one. */
export const PLACEHOLDER_PHONE = '6000000000';

/** Removes what comes with a pasted mobile number: spacing, +91 and a leading 0. */
export function cleanPhone(typed: string): string {
  const digits = cleanFigures(typed).replace(/[\s().-]/g, '');
  return digits.replace(/^\+91/, '').replace(/^(?:0091|91|0)(?=\d{10}$)/, '');
}

export function cleanPincode(typed: string): string {
  return cleanFigures(typed).replace(/[\s-]/g, '');
}

/** With its country code. A phone is kept as ten digits in India, and already has its code elsewhere. */
export function internationalPhone(phone: string): string {
  const number = cleanPhone(phone);
  return number === '' || number.startsWith('+') ? number : `+91${number}`;
}

/** A link that opens a WhatsApp chat, the message already typed. Without a number, WhatsApp asks whom to send it to. */
export function whatsappLink(phone: string, message: string): string {
  const recipient =
    cleanPhone(phone) === PLACEHOLDER_PHONE ? '' : internationalPhone(phone).slice(1);
  return `https://wa.me/${recipient}?text=${encodeURIComponent(message)}`;
}
