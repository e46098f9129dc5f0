import { updateCategory, type CategoryRow } from '../../modules/catalogue/categories';
import { lockRedirects, setRedirect, sourceOf } from '../../modules/site/redirects';
import type { Tx } from '../../platform/db';

const linkTo = (name: string): string => `/fabrics/${encodeURIComponent(name)}`;

/** A category's link has its name in it, so a renamed one leaves a redirect to its slug, which never changes. */
export async function changeCategory(
  tx: Tx,
  { id, name }: CategoryRow,
  changes: Parameters<typeof updateCategory>[2],
): Promise<CategoryRow> {
  const category = await updateCategory(tx, id, changes);
  if (![category.name.toLowerCase(), category.slug].includes(name.toLowerCase())) {
    await lockRedirects(tx);
    await setRedirect(tx, sourceOf(linkTo(name)), linkTo(category.slug));
  }
  return category;
}
