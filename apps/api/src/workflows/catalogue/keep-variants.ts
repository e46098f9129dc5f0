import { msg } from '@pallu/messages';
import { isRecord, isSameValue } from '@pallu/rules';
import type { Product, ProductChanges, VariantInput } from '../../modules/catalogue/products';
import type { Edit } from '../../platform/edits';
import { invalid } from '../../platform/errors';

type Known = Pick<VariantInput, '_id' | 'title' | 'options'>;

function namesVariant(input: VariantInput, { _id, title, options }: Known): boolean {
  if (input._id) return input._id === _id;
  if (input.options) return isSameValue(input.options, options);
  return (input.title ?? '').toLowerCase() === title?.toLowerCase();
}

/** The edit with a whole list of variants: one that it leaves out stays, unless its removal is asked for. */
export function withEveryVariant(
  product: Product,
  edit: Edit<ProductChanges>,
  toRemove: string[] = [],
): Edit<ProductChanges> {
  if (!edit.variants && toRemove.length === 0) return edit;
  const stays = ({ _id = '' }: Known): boolean => !toRemove.includes(_id);
  const sent = (edit.variants ?? []).filter(stays);
  const { variants: listed } = (edit.seen ?? {}) as { variants?: unknown };
  const seen = Array.isArray(listed) ? (listed.filter(isRecord) as Known[]) : undefined;
  const isSeen = ({ _id }: Known): boolean => seen?.some((each) => each._id === _id) ?? true;

  // A product without options has one nameless variant, which its first real ones replace.
  const kept = product.variants.filter((each) => each.title && stays(each) && isSeen(each));
  const inPlace = kept.map(
    (each) => sent.find((input) => namesVariant(input, each)) ?? { _id: each._id },
  );
  const isWhole = inPlace.every((input) => sent.includes(input));
  const variants = isWhole ? sent : [...inPlace, ...sent.filter((each) => !inPlace.includes(each))];
  if (variants.length === 0)
    throw invalid('removeVariants', msg('A product needs at least one variant.'));

  const unseen = product.variants.filter((each) => !stays(each) && !isSeen(each));
  return {
    ...edit,
    variants,
    ...(seen && { seen: { ...edit.seen, variants: [...seen, ...unseen] } }),
  };
}
