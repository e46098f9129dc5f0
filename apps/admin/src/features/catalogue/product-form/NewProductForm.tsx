import { Button } from '@mantine/core';
import { say, t } from '@pallu/messages';
import { UNEXPLAINED } from '@pallu/rules';
import type { Product } from '@pallu/sdk';
import { ActionBar, Notice } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { toast } from 'react-hot-toast/headless';
import { useKeptDraft } from '../../../components/use-kept-draft';
import { useAttemptKey } from '../../../data/attempt-key';
import { isRefusal } from '../../../data/errors';
import { createProduct } from '../../../data/products';
import { useIsUploading } from '../../../data/uploads';
import { inputOf, toNewProduct } from './changes';
import { ProductFields } from './ProductFields';
import { blankProduct, checkProduct, copyOf, type ProductValues } from './values';

async function add(values: ProductValues, key: string, original?: Product): Promise<void> {
  try {
    await createProduct(toNewProduct(values, original), key);
    toast.success(t('Product added'));
  } catch (error) {
    if (!isRefusal(error)) toast.error(say(UNEXPLAINED));
    throw error;
  }
}

interface NewProductFormProps {
  /** The product to start from. */
  original?: Product;
  onAdded: () => void;
}

export function NewProductForm({ original, onAdded }: NewProductFormProps): ReactElement {
  const [draft, key] = useKeptDraft(
    () => (original ? copyOf(original) : blankProduct()),
    useAttemptKey(),
  );
  const uploading = useIsUploading();

  return (
    <form
      className="stack"
      {...draft.props({
        check: (values) => checkProduct(values),
        save: (values) => add(values, key, original),
        onSaved: onAdded,
        inputOf,
      })}
    >
      {original && (
        <Notice>
          {t('This is a copy of “{name}”. Give it a name and its own stock.', {
            name: original.name,
          })}
        </Notice>
      )}
      <ProductFields draft={draft} />
      <ActionBar failure={draft.failure}>
        <Button type="submit" disabled={uploading || draft.saving}>
          {uploading ? t('Uploading...') : draft.saving ? t('Adding...') : t('Add Product')}
        </Button>
      </ActionBar>
    </form>
  );
}
