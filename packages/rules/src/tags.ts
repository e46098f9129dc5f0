interface Tagged {
  code: string;
  variants: { _id: string; sku: string; barcode: string }[];
}

/** More would make bars too thin for a 50 mm label. */
const LONGEST_CODE = 12;

function tailOf(variantId: string): string {
  return variantId.slice(-10).toUpperCase();
}

/** What its price tag's barcode says: the product's code if that is short and names it alone, or else the end of its id. */
export function tagOf({ code, variants }: Tagged, variantId: string): string {
  return variants.length === 1 && code.length <= LONGEST_CODE ? code : tailOf(variantId);
}

/** Whatever a scan of this variant may read: either kind of our tags, or the maker's. */
export function scansOf({ code, variants }: Tagged, variantId: string): string[] {
  const { sku = '', barcode = '' } = variants.find(({ _id }) => _id === variantId) ?? {};
  return [tailOf(variantId), code, sku, barcode].filter(Boolean).map((each) => each.toUpperCase());
}
