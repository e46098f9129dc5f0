import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { formatRupees } from '@pallu/rules';
import type { Product } from '@pallu/sdk';
import { ActionBar, Notice } from '@pallu/ui/office';
import type { ReactElement, ReactNode } from 'react';
import { toast } from 'react-hot-toast/headless';
import { useKeptDraft } from '../../../components/use-kept-draft';
import { isEditConflict } from '../../../data/edits';
import { updateProduct } from '../../../data/products';
import { useIsUploading } from '../../../data/uploads';
import { inputOf, toChanges } from './changes';
import { ProductFields } from './ProductFields';
import { checkProduct, type ProductValues, valuesOf } from './values';

interface EditProductFormProps {
  product: Product;
  onUpdated: () => void;
  /** More cards for the side column. */
  children: ReactNode;
}

export function EditProductForm({
  product,
  onUpdated,
  children,
}: EditProductFormProps): ReactElement {
  const [draft, updatedAt] = useKeptDraft(() => valuesOf(product), product.updatedAt);
  const uploading = useIsUploading();

  async function update(values: ProductValues): Promise<void> {
    try {
      const [seen, changes] = [toChanges(draft.saved), toChanges(values)];
      const kept = new Set(changes.variants?.map(({ _id }) => _id));
      const removeVariants = seen.variants?.flatMap(({ _id }) =>
        _id && !kept.has(_id) ? _id : [],
      );
      await updateProduct(product._id, { ...changes, removeVariants, seen, updatedAt });
      toast(t('✅ Product updated successfully!'));
    } catch (error) {
      if (!isEditConflict(error)) toast(t('❌ Something went wrong while updating'));
      throw error;
    }
  }

  return (
    <form
      className="stack"
      {...draft.props({
        check: (values) => checkProduct(values, draft.saved),
        save: update,
        onSaved: onUpdated,
        inputOf,
      })}
    >
      {product.price < product.regularPrice && (
        <Notice tone="warning">
          {t(
            'An offer is running. It cuts the price that you type here: shoppers now pay {amount}.',
            { amount: formatRupees(product.price) },
          )}
        </Notice>
      )}
      <ProductFields saved={product} draft={draft}>
        {children}
      </ProductFields>
      <ActionBar note={draft.dirty ? t('Not saved yet') : undefined} failure={draft.failure}>
        <Button type="submit" disabled={uploading || draft.saving}>
          {uploading ? t('Uploading...') : draft.saving ? t('Updating...') : t('Update Product')}
        </Button>
      </ActionBar>
    </form>
  );
}
