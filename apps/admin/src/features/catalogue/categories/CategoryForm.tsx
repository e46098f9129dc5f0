import { Button, TextInput } from '@mantine/core';
import { say, t } from '@pallu/messages';
import { INCOMPLETE_CATEGORY } from '@pallu/rules';
import { FormError, Picture } from '@pallu/ui';
import { Card, FileDrop } from '@pallu/ui/office';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { toast } from 'react-hot-toast/headless';
import { useAction } from '../../../components/use-action';
import { useDraft } from '../../../components/use-draft';
import { useObjectUrl } from '../../../components/use-object-url';
import { addCategory, type TitledCategory, updateCategory } from '../../../data/categories';
import { isRefusal } from '../../../data/errors';
import { checkOptionalNumber, parseOptionalNumber, toTyped } from '../../../data/typed-values';
import classes from './Categories.module.css';
import { croppable } from './crop';
import { CropDialog } from './CropDialog';

interface Values {
  name: string;
  weight: string;
  picture?: File;
}

export function CategoryForm({
  category,
  onDone,
}: {
  category?: TitledCategory;
  onDone: () => void;
}): ReactElement {
  const draft = useDraft<Values>({
    name: category?.title ?? '',
    weight: toTyped(category?.weight),
  });
  const [cropping, setCropping] = useState<File | string | undefined>(category?.image);
  const choose = useAction((file: File) => croppable(file).then(setCropping), {
    failed: t('Upload failed'),
  });
  const preview = useObjectUrl(draft.values.picture) ?? category?.image;
  const form = useRef<HTMLFormElement>(null);

  useEffect(() => {
    if (category) form.current?.scrollIntoView({ block: 'center' });
  }, [category]);

  async function save({ name, weight, picture }: Values): Promise<void> {
    const fields = { name, weight: parseOptionalNumber(weight) };
    try {
      if (category) await updateCategory(category, fields, picture);
      else if (picture) await addCategory(fields, picture);
    } catch (error) {
      if (!isRefusal(error)) toast.error(t('Upload failed'));
      throw error;
    }
    toast.success(category ? t('Category updated') : t('Category added!'));
  }

  return (
    <Card title={category ? t('Edit {title}', { title: category.title }) : t('New category')}>
      <form
        ref={form}
        className="stack"
        {...draft.props({
          check: ({ name, weight, picture }) =>
            name.trim()
              ? {
                  picture: category || picture ? undefined : say(INCOMPLETE_CATEGORY),
                  weight: checkOptionalNumber(weight),
                }
              : { name: say(INCOMPLETE_CATEGORY) },
          save,
          onSaved: onDone,
        })}
      >
        <TextInput
          label={t('Category name')}
          aria-required
          maxLength={100}
          {...draft.field('name')}
        />
        <FileDrop
          label={t('Category image')}
          disabled={choose.busy}
          onDrop={([file]) => choose.run(file)}
        >
          {choose.busy ? (
            t('Uploading...')
          ) : preview ? (
            <>
              <Picture
                src={preview}
                alt={t('Preview')}
                sizes="96px"
                ratio="1"
                className={classes.preview}
              />
              {t('Drop another, or tap to choose')}
            </>
          ) : undefined}
        </FileDrop>
        {category && (
          <TextInput
            label={t('Usual weight (grams)')}
            description={t('For its products that have no weight of their own.')}
            inputMode="numeric"
            {...draft.field('weight')}
          />
        )}
        <FormError message={draft.failure} />
        <div className="inline">
          <Button type="submit" disabled={draft.saving}>
            {draft.saving ? t('Uploading...') : category ? t('Update Category') : t('Add Category')}
          </Button>
          {category && (
            <Button variant="default" onClick={onDone}>
              {t('Stop editing')}
            </Button>
          )}
        </div>
      </form>
      {cropping && (
        <CropDialog
          source={cropping}
          onCropped={(picture) => draft.set({ picture })}
          onClose={() => setCropping(undefined)}
        />
      )}
    </Card>
  );
}
