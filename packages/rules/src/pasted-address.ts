import { STATES, statesForPincode } from './states';

export interface PastedAddress {
  name: string;
  phone: string;
  line1: string;
  line2: string;
  city: string;
  state: string;
  pincode: string;
}

/** What WhatsApp puts before each message that is copied: "[25/12, 10:04 am] Asha: ". */
const CHAT_STAMP = /^\[[^\]\n]*\][^:\n]*:/gm;
const PHONE =
  /(?<!\d)(?:\+?91[ -]?|0)?([6-9](?:\d{9}|\d{4}[ -]\d{5}|\d{2}[ -]\d{3}[ -]\d{4}))(?!\d)/g;
const PINCODE = /(?<!\d)([1-9]\d{2}) ?(\d{3})(?!\d)/g;
const LABEL =
  /\b(?:name|to|address|city|state|pin ?(?:code)?|ph(?:one)?|mob(?:ile)?|contact)(?: ?(?:no|number))?\.? *(?:[:-]|$)/gim;

function toParts(text: string): string[] {
  return text
    .split(/[\n,;]/)
    .map((part) => part.replace(/^[\s.:*/-]+|[\s.:*/-]+$/g, ''))
    .filter((part) => part !== '' && !/^india$/i.test(part));
}

/** Takes a state's name off the end. Delhi and Chandigarh are cities too, so those stay. */
function takeState(parts: string[]): string | undefined {
  const last = parts.at(-1) ?? '';
  const { name } =
    STATES.find((state) => ` ${last.toLowerCase()}`.endsWith(` ${state.name.toLowerCase()}`)) ?? {};
  if (name && !['Delhi', 'Chandigarh', 'Puducherry'].includes(name))
    parts.splice(-1, 1, ...toParts(last.slice(0, -name.length)));
  return name;
}

/** A best guess at the fields of an address as people send one in a chat. A person must check it. */
export function splitAddress(pasted: string): PastedAddress {
  const text = pasted.replace(CHAT_STAMP, '');
  const phone = [...text.matchAll(PHONE)][0]?.[1]?.replace(/\D/g, '') ?? '';
  const withoutPhones = text.replace(PHONE, '\n');
  const pin = [...withoutPhones.matchAll(PINCODE)].at(-1);
  const pincode = pin?.slice(1).join('') ?? '';
  const rest = pin
    ? `${withoutPhones.slice(0, pin.index)}\n${withoutPhones.slice(pin.index + pin[0].length)}`
    : withoutPhones;

  const parts = toParts(rest.replace(LABEL, '\n'));
  const state = takeState(parts) ?? statesForPincode(pincode)[0] ?? '';
  const name = parts.length > 2 && !/\d/.test(parts[0] ?? '') ? (parts.shift() ?? '') : '';
  const city = parts.length > 1 ? (parts.pop() ?? '') : '';
  const half = Math.max(2, Math.ceil(parts.length / 2));
  return {
    name,
    phone,
    line1: parts.slice(0, half).join(', '),
    line2: parts.slice(half).join(', '),
    city,
    state,
    pincode,
  };
}
