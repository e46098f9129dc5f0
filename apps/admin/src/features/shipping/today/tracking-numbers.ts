import { t } from '@pallu/messages';
import { tidyTrackingNumber, unformatNumbers } from '@pallu/rules';

/** An order's number, as on our own label. No courier's number is this short. */
const LABEL_CODE = /^#?(\d{1,7}(?:-\d{1,3})?)$/;
const TRACKING_NUMBER = /^(?=.*\d)[A-Z\d-]{8,40}$/;
const SHORTENED = /\d[.,]\d+e\+\d/i;

export function labelCodeIn(text: string): string | undefined {
  return LABEL_CODE.exec(text.trim())?.[1];
}

export function trackingNumberIn(text: string): string | undefined {
  const number = tidyTrackingNumber(unformatNumbers(text));
  return TRACKING_NUMBER.test(number) && !LABEL_CODE.test(number) ? number : undefined;
}

interface Parcel {
  labelCode: string;
  trackingNumber?: string;
}

export interface PastedList<Each> {
  matched: { parcel: Each; number: string }[];
  /** While there is one, nothing is saved: a missing line would shift all those below it. */
  faults: string[];
}

function readLine(line: string): { code?: string; numbers: string[] } {
  // India Post prints its numbers in groups.
  const joined = unformatNumbers(line)
    .replace(/\b[A-Z]{2} ?(?:\d ?){9}IN\b/gi, tidyTrackingNumber)
    .replace(/^\s*\d{1,3}[.)]\s/, '');
  const cells = joined.split(/[\s,;:|"]+/);
  return {
    code: cells.map(labelCodeIn).find(Boolean),
    numbers: cells.flatMap((cell) => trackingNumberIn(cell) ?? []),
  };
}

/** Lines of an order's number and a tracking number; or bare numbers, one for each parcel that lacks one. */
export function readPastedList<Each extends Parcel>(
  text: string,
  parcels: Each[],
): PastedList<Each> {
  const lines = text
    .split(/\r\n|\r|\n/)
    .map((line, index) => ({ ...readLine(line), line, at: index + 1 }))
    // Headings and blank lines.
    .filter(({ line }) => /\d/.test(line));
  const lacking = parcels.filter(({ trackingNumber }) => !trackingNumber);
  const isBare = lines.every(({ code }) => !code);
  const list: PastedList<Each> = { matched: [], faults: [] };
  for (const [index, { code, numbers, line, at }] of lines.entries()) {
    const [number, another] = numbers;
    const parcel = isBare ? lacking[index] : parcels.find(({ labelCode }) => labelCode === code);
    if (SHORTENED.test(line))
      list.faults.push(t('Line {line} has a number that Excel has shortened.', { line: at }));
    else if (!number) list.faults.push(t('Line {line} has no tracking number.', { line: at }));
    else if (another)
      list.faults.push(
        t('Line {line} has two long numbers. Keep only the tracking number.', { line: at }),
      );
    else if (list.matched.some((each) => each.number === number || each.parcel === parcel))
      list.faults.push(t('Line {line} repeats an earlier line.', { line: at }));
    else if (parcel) list.matched.push({ parcel, number });
    else if (!isBare)
      list.faults.push(
        code
          ? t('Line {line}: order {number} is not waiting for a number here.', {
              line: at,
              number: code,
            })
          : t('Line {line} has no order number.', { line: at }),
      );
  }
  if (isBare && lines.length > 0 && lines.length !== lacking.length)
    list.faults.push(
      t(
        'Parcels without a number: {count}. Lines: {lines}. Begin each line with its order’s number.',
        { count: lacking.length, lines: lines.length },
      ),
    );
  return list;
}
