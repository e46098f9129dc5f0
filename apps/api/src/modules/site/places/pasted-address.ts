import { cleanFigures, statesForPincode } from '@pallu/rules';
import { z } from 'zod';
import {
  AREA_WORD,
  BARE_LABEL,
  CHATTER,
  CITY_STATES,
  FROM,
  HOUSE,
  LABEL,
  NAME_IS,
  STATE_ENDINGS,
  STREET,
  TO,
  TOWNS,
  type Label,
} from './address-words';
import { isDistrict, placeOf } from './pincodes';

const field = z.string();
export const pastedAddressSchema = z
  .object({
    name: field,
    phone: field,
    line1: field,
    line2: field,
    city: field,
    state: field,
    pincode: field,
  })
  .meta({ id: 'PastedAddress' });
type PastedAddress = z.output<typeof pastedAddressSchema>;

/** What WhatsApp puts before each message that is copied: "[25/12, 10:04 am] Asha: ". */
const CHAT_STAMP = /^(\[[^\]\n]*\]|\d+\/\d+\/\d+, \d+:\d+[^-\n]*-)[^:\n]*:/gm;
const MOBILE = /(?<![\d/])(?:\(?\+?91\)?[ -]?|0)?([6-9](?:[ -]?\d){9})(?!\d)/g;
const LANDLINE = /(?<!\d)\(?0\d{2,3}\)?[ -]\d{3,4}[ -]?\d{3,4}(?!\d)/g;
const PINCODE = /(?<![\d/])([1-9]\d{2}) ?(\d{3})(?![\d/])/g;
/** Stands where the PIN code was, since the city is next to it. */
const PIN_MARK = '\u0001';

interface Part {
  text: string;
  label?: Label;
}

function trim(text: string): string {
  return text.replace(/^[\s.:/()-]+(?<!\()|[\s.:/(-]+$/g, '').replace(/\s+/g, ' ');
}

/** Without the chat's own marks, and without the sender's half of a From and To. */
function linesOf(pasted: string): string[] {
  let isSenders = false;
  return cleanFigures(pasted)
    .replace(CHAT_STAMP, '')
    .replace(/[*_~]|\S+@\S+|https?:\S+/g, '')
    .split(/[\n|\p{Extended_Pictographic}•]/u)
    .map((line) => line.trim().replace(/^\d[.)] *(?=\p{L}[^:-]{1,20}[:-])/u, ''))
    .flatMap((line) => {
      isSenders = FROM.test(line) || (isSenders && !TO.test(line));
      return isSenders ? [] : line.replace(TO, '');
    });
}

/** A label holds until the next one, or the end of its line. Alone on a line, it labels the next. */
function labelled(lines: string[]): Part[] {
  const parts: Part[] = [];
  let label: Label | undefined;
  for (const line of lines) {
    let from = 0;
    for (const match of line.matchAll(LABEL)) {
      const [found] = Object.entries(match.groups ?? {}).find(([, word]) => word as unknown) ?? [];
      const before = line.slice(from, match.index);
      // "Salem Dist - 636001" and "M-12" name a place.
      if ((found === 'district' && /\p{L}[ (]+$/u.test(before)) || /^m-$/i.test(match[0])) continue;
      parts.push({ text: before, label });
      [label, from] = [found as Label, match.index + match[0].length];
    }
    parts.push({ text: line.slice(from), label });
    if (line.slice(from).trim()) label = undefined;
  }
  return parts;
}

/** Takes the phone and the PIN code out, with every other number that could be taken for one. */
function takeNumbers(parts: Part[]): { phone: string; pincode: string } {
  const phones: Part[] = [];
  for (const part of parts)
    part.text = part.text.replace(LANDLINE, ',').replace(MOBILE, (_all, digits: string) => {
      phones.push({ text: digits.replace(/\D/g, ''), label: part.label });
      return ',';
    });
  const pins = parts
    .filter(({ label }) => label !== 'other' && label !== 'phone')
    .flatMap((part) =>
      [...part.text.matchAll(PINCODE)].map(([typed]) => ({
        part,
        typed,
        pincode: typed.replace(' ', ''),
      })),
    )
    .filter(({ pincode }) => placeOf(pincode).state);
  const pin =
    pins.find(({ part }) => part.label === 'pincode') ??
    pins.findLast(({ pincode }) => placeOf(pincode).city) ??
    pins.at(-1);
  if (pin) pin.part.text = pin.part.text.replace(pin.typed, `,${PIN_MARK},`);
  const phone = phones.find(({ label }) => label !== 'other') ?? phones[0];
  return { phone: phone?.text ?? '', pincode: pin?.pincode ?? '' };
}

function piecesOf({ text, label }: Part): Part[] {
  const pieces = text.split(/[,;]|(?<=\p{L}{4})\. |: /u);
  return pieces.flatMap((piece, at) => {
    // Before a number that was taken; "Priya M" keeps her initial.
    const next = trim(pieces[at + 1] ?? '');
    const wasLabel =
      ([PIN_MARK, ''].includes(next) || BARE_LABEL.exec(trim(piece))?.index === 0) &&
      !/\p{L} m\W*$/iu.test(piece);
    const kept = trim(
      trim(wasLabel ? piece.replace(BARE_LABEL, '') : piece).replace(
        /\b(india|bharat)$|भारत$|இந்தியா$/i,
        '',
      ),
    );
    if (NAME_IS.test(kept)) return { text: kept.replace(NAME_IS, ''), label: 'name' };
    const isChatter =
      CHATTER.test(kept) && !HOUSE.test(kept) && !STREET.test(kept) && label !== 'name';
    if (kept === PIN_MARK) return { text: kept };
    const isDropped = label && ['phone', 'other'].includes(label);
    // What follows the first comma is not part of a name, a city or a PIN code.
    const isOwn = at === 0 || label === 'street';
    return kept && !isChatter && !(isDropped && at === 0)
      ? { text: kept, label: isOwn ? label : undefined }
      : [];
  });
}

/** "Kerela" and "Jharkand": people vary a state's vowels and its h's. */
function isMisspelt(typed: string, state: string): boolean {
  const bones = (name: string): string => name.toLowerCase().replace(/[aeiouh ]/g, '');
  return (
    bones(state).length > 2 &&
    bones(typed) === bones(state) &&
    Math.abs(typed.length - state.length) < 2
  );
}

/** A short form counts only if the PIN code agrees, since "T N" may be initials. */
function takeState(parts: Part[], pincode: string): string {
  const possible = pincode ? [placeOf(pincode).state, ...statesForPincode(pincode)] : [];
  let state = '';
  for (const part of parts.slice(1).filter(({ label }) => label !== 'name'))
    for (const { name, ending } of STATE_ENDINGS) {
      if (possible.includes(name) && isMisspelt(part.text, name)) part.text = name;
      const [written] = ending.exec(part.text) ?? [];
      if (!written || (!possible.includes(name) && written.length < 6 && written !== part.text))
        continue;
      if (!pincode || possible.includes(name)) state = name;
      if (!CITY_STATES.includes(name)) part.text = trim(part.text.replace(ending, ''));
    }
  return state || (possible[0] ?? '');
}

function isPlain({ text, label }: Part): boolean {
  return (
    !label &&
    /^[\p{L}\p{M} .'()&-]+$/u.test(text) &&
    !STREET.test(text) &&
    text.split(' ').length <= 5
  );
}

function knownTownEnding(text: string): string | undefined {
  const words = text.replace(/[ -]+\d{1,3}$/, '').split(/[ -]/);
  return (
    TOWNS.exec(words.join(' '))?.[0] ??
    [-2, -1].map((from) => words.slice(from).join(' ')).find(isDistrict)
  );
}

function takeName(parts: Part[]): string {
  const [first, last] = [parts[0], parts.at(-1)];
  const mark = parts.findIndex(({ text }) => text === PIN_MARK);
  const isAfterAddress =
    last && mark > 0 && isPlain(last) && !knownTownEnding(last.text) && !last.text.match(AREA_WORD);
  const whole =
    parts.find(({ label }) => label === 'name') ??
    (first && isPlain(first) && parts.length > 2 ? first : undefined);
  if (whole) return parts.splice(parts.indexOf(whole), 1)[0]?.text ?? '';
  const before =
    first && !first.label ? trim(first.text.slice(0, Math.max(0, first.text.search(HOUSE)))) : '';
  if (first && before.length > 2 && isPlain({ text: before }) && !CHATTER.test(before)) {
    first.text = trim(first.text.slice(first.text.search(HOUSE)));
    return before;
  }
  return isAfterAddress ? (parts.pop()?.text ?? '') : '';
}

/** The place next to the PIN code, if it can be a town. */
function takeCity(parts: Part[]): string {
  const mark = parts.findIndex(({ text }) => text === PIN_MARK);
  const [before, after] = mark < 0 ? [parts.at(-1)] : [parts[mark - 1], parts[mark + 1]];
  const named = parts.find(({ label }) => label === 'city');
  for (const part of named
    ? [named]
    : [before, after, parts.find(({ label }) => label === 'district')]) {
    if (!part) continue;
    const text = trim(part.text.replace(AREA_WORD, ' '));
    const isWhole =
      part === named ||
      part.label === 'district' ||
      (part !== after && part !== parts[0] && isPlain({ text }));
    const town = knownTownEnding(text);
    const city = isWhole && !(town && text.split(' ').length > 2) ? text : town;
    if (!city) continue;
    part.text = trim(text.slice(0, Math.max(0, text.lastIndexOf(city))));
    return city;
  }
  return '';
}

/** The fields of an address as people send one in a chat. One that is in doubt is left empty. */
export function splitAddress(pasted: string): PastedAddress {
  const lines = labelled(linesOf(pasted));
  const { phone, pincode } = takeNumbers(lines);
  const pieces = lines.flatMap(piecesOf);
  const state = takeState(pieces, pincode);
  const parts = pieces.filter(({ text, label }) => text && label !== 'state');
  const name = takeName(parts);
  const city = takeCity(parts) || (pincode && placeOf(pincode).city);
  const street = parts.map(({ text }) => text).filter((text) => text && text !== PIN_MARK);
  const half = Math.max(2, Math.ceil(street.length / 2));
  const [line1, line2] = [street.slice(0, half).join(', '), street.slice(half).join(', ')];
  return { name, phone, line1, line2, city, state, pincode };
}
