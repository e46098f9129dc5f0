import { msg, type Phrase, say, t, type Words } from '@pallu/messages';

// What a form's own check and the server must say alike. A form puts its label in place of a `field`.

export const INVALID_EMAIL = msg('Please enter a valid email address.');
export const INVALID_PHONE = msg('Please enter a 10-digit mobile number.');
export const INVALID_PINCODE = msg('Please enter a valid 6-digit PIN code.');
export const INVALID_STATE = msg('Please choose a state or union territory of India.');
export const INCOMPLETE_CATEGORY = msg('Category name and image are required');
export const PART_OF_A_PIECE = msg('Stock must be a whole number of pieces.');
export const NOTHING_TO_SEND_BACK = msg('Please choose what to send back.');
export const UNEXPLAINED = msg('Something went wrong. Please try again.');

/** `owner` is the product or add-on that asks for it. */
export function askFor(field: Words, owner?: string): Phrase {
  return owner
    ? msg('Please fill in the {name} field for {owner}.', { name: field, owner })
    : msg('Please fill in the {field} field.', { field });
}

export function checkFilled(typed: string, field: Phrase): string | undefined {
  return typed.trim() ? undefined : say(askFor(field));
}

export function wrongType(field: Words, type: string): Phrase {
  return msg(
    'The {field} field must be {type, select, string {text} number {a number} int {a whole number} boolean {true or false} array {a list} other {a JSON object}}.',
    { field, type },
  );
}

/** `kind` is what is measured: a `string`, an `array` or a number. */
export function tooSmall(field: Words, kind: string, least: number, isAllowed = true): Phrase {
  if (!isAllowed) return msg('The {field} field must be more than {least}.', { field, least });
  return msg(
    'The {field} field needs at least {kind, select, string {{least} characters} array {{least, plural, one {# entry} other {# entries}}} other {{least}}}.',
    { field, kind, least },
  );
}

export function tooBig(field: Words, kind: string, most: number): Phrase {
  return msg(
    'The {field} field takes at most {kind, select, string {{most} characters} array {{most, plural, one {# entry} other {# entries}}} other {{most}}}.',
    { field, kind, most },
  );
}

export function notAmong(field: Words, choices: string[]): Phrase {
  return msg('The {field} field must be one of: {choices}.', { field, choices });
}

export function notValid(field: Words): Phrase {
  return msg('The {field} field is not valid.', { field });
}

/** For the SDK, when no answer came that the server could have worded. */
export function wordFailure(code: string): string {
  if (code === 'timeout') return t('The shop took too long to answer. Please try again.');
  if (code === 'aborted') return t('The request was cancelled.');
  return t('The shop could not be reached. Please check your connection.');
}
