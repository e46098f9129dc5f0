/**
 * The four digits to use for a code that looks filled out with zeros. The GST tool takes only codes
 * on its list, which has a few such as 630900, so this is no ground for a refusal.
 */
export function unpaddedHsn(code: string): string | undefined {
  return /^(\d{4})(00|0000)$/.exec(code)?.[1];
}
