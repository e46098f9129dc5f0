import { sum } from '../../../platform/collections';
import { formatPaise } from '../../orders';
import type { Document } from './tables';

// The CGST Rules prescribe these words.
const OPENING =
  'SUPPLY MEANT FOR EXPORT/SUPPLY TO SEZ UNIT OR SEZ DEVELOPER FOR AUTHORISED OPERATIONS';
const UNDER_LUT = `${OPENING} UNDER BOND OR LETTER OF UNDERTAKING WITHOUT PAYMENT OF INTEGRATED TAX`;
const WITH_IGST = `${OPENING} ON PAYMENT OF INTEGRATED TAX`;

/** The endorsement of an export under GST, and what it rests on. Empty for any other document. */
export function exportWordsOf(document: Document): string {
  if (!document.export || document.taxMode !== 'gst') return '';
  if (document.export.lut) return `${UNDER_LUT}\nLUT ${document.export.lut}`;
  const igst = formatPaise(sum(document.lines, ({ exportTax = 0 }) => exportTax));
  const fate = document.original
    ? 'credited to the exporter'
    : 'paid by the exporter, and not billed to the buyer';
  return `${WITH_IGST}\nIGST of ${igst} is ${fate}.`;
}
