import { findState } from '@pallu/rules';
import { ABROAD, supplyOf } from '../../checkout/pricing';
import type { DocumentContent } from './tables';

/** Union territories without a legislature, where UTGST takes the place of SGST. */
const UTGST_STATES = ['04', '26', '31', '35', '38', '97'];

export function stateCodeOf(name: string): string {
  return name === ABROAD ? '96' : (findState(name)?.code ?? '');
}

export function isInterState({ seller, placeOfSupply }: DocumentContent): boolean {
  return supplyOf(seller.state, placeOfSupply) === 'between-states';
}

/** The taxes that share a document's GST equally. */
export function taxHeadsOf(document: DocumentContent): string[] {
  if (document.export ?? isInterState(document)) return ['IGST'];
  return ['CGST', UTGST_STATES.includes(stateCodeOf(document.seller.state)) ? 'UTGST' : 'SGST'];
}
