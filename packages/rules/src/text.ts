/** Direction marks, zero-width spaces, control characters, and selectors that choose no emoji. */
const INVISIBLE =
  /[^\P{Cc}\n\r\t]|[^\P{Cf}\u{e0020}-\u{e007f}\u200c\u200d]|[\ufe00-\ufe0d]|(?<![\p{Extended_Pictographic}#*])[\ufe0e\ufe0f](?!\u20e3)/gu;
/** A joiner shapes the letters of India's scripts, and joins emoji. After Latin or a digit it is a stray. */
const STRAY_JOINERS = /(?<=^|[ -~\s])[\u200c\u200d]+/g;
/** Devanagari, Bengali and so on to Malayalam: in each block the digits start at the same place. */
const INDIAN_DIGITS = /(?=\p{Nd})[\u0966-\u0d6f]/gu;

/** Without what a paste brings along and nobody can see. The server cleans every typed field so. */
export function cleanText(typed: string): string {
  if (/^[ -~]*$/.test(typed)) return typed;
  return typed
    .replace(INVISIBLE, '')
    .replace(STRAY_JOINERS, '')
    .replace(/[\u00a0\u202f]/g, ' ');
}

/** The same for a text that has a number to be read, whose digits become 0 to 9. */
export function cleanFigures(typed: string): string {
  return cleanText(typed).replace(INDIAN_DIGITS, (digit) =>
    String((digit.charCodeAt(0) & 0xf) - 6),
  );
}
