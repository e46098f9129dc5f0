/** In inches or centimetres, nothing that is stitched is larger. */
const LARGEST = 300;

/** A number, which a unit or a few words may follow. A label that asks a question takes any answer. */
export function isMeasurement(label: string, value: string): boolean {
  // "3o" is a slip for 30, and would be read as 3.
  const size = /\do\b/i.test(value) ? 0 : Number.parseFloat(value);
  return label.endsWith('?') ? value !== '' : size > 0 && size <= LARGEST;
}
