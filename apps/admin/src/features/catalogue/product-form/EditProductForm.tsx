import { Button } from '@mantine/core';
import type { Product } from '@pallu/sdk';
import { type ReactElement, type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { toast } from 'react-hot-toast/headless';
import { ActionBar } from '../../../components/ActionBar';
import { useDraft } from '../../../components/use-draft';
import { type StockConflict, stockConflictOf } from '../../../data/errors';
import { updateProduct } from '../../../data/products';
import { useIsUploading } from '../../../data/uploads';
import { inputOf, toChanges } from './changes';
import { ProductFields } from './ProductFields';
import { StockConflictSheet } from './StockConflictSheet';
import { checkProduct, type ProductValues, valuesOf, type VariantValues } from './values';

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
  const [initial] = useState(() => valuesOf(product));
  const draft = useDraft(initial);
  const uploading = useIsUploading();
  const [conflict, setConflict] = useState<StockConflict>();
  const form = useRef<HTMLFormElement>(null);
  const disputed = conflict && draft.values.variants.find(({ _id }) => _id === conflict.variantId);

  async function update(values: ProductValues): Promise<void> {
    try {
      await updateProduct(product._id, toChanges(initial, values));
      toast('✅ Product updated successfully!');
    } catch (error) {
      const found = stockConflictOf(error);
      if (found) setConflict(found);
      else toast('❌ Something went wrong while updating');
      throw error;
    }
  }

  function saveWith(settled: VariantValues): void {
    flushSync(() => {
      setConflict(undefined);
      draft.set(({ variants }) => ({
        variants: variants.map((variant) => (variant.key === settled.key ? settled : variant)),
      }));
    });
    form.current?.requestSubmit();
  }

  return (
    <form
      ref={form}
      className="stack"
      {...draft.props({
        check: (values) => checkProduct(values, initial),
        save: update,
        onSaved: onUpdated,
        inputOf,
      })}
    >
      <ProductFields draft={draft}>{children}</ProductFields>
      <ActionBar note={draft.dirty ? 'Not saved yet' : undefined} failure={draft.failure}>
        <Button type="submit" disabled={uploading || draft.saving}>
          {uploading ? 'Uploading...' : draft.saving ? 'Updating...' : 'Update Product'}
        </Button>
      </ActionBar>
      {disputed && (
        <StockConflictSheet
          variant={disputed}
          stockNow={conflict.stock}
          unit={product.unit}
          onSettle={saveWith}
          onClose={() => setConflict(undefined)}
        />
      )}
    </form>
  );
}
