import { Input, Loader } from '@mantine/core';
import { t } from '@pallu/messages';
import { type Form, Picture } from '@pallu/ui';
import { Card, FileDrop, UploadProgress, WorkProgress } from '@pallu/ui/office';
import { IconArrowLeft, IconPhotoPlus, IconX } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { toast } from 'react-hot-toast/headless';
import { useUnsavedWork } from '../../../components/unsaved-work';
import { messageOf } from '../../../data/errors';
import { settingsQuery } from '../../../data/settings';
import { uploadPicture, useUpload } from '../../../data/uploads';
import classes from './PictureFields.module.css';
import type { ProductValues } from './values';

const USUAL_LIMIT = 3;

/** Each picture is sent as soon as it is chosen, while the seller fills in the rest. */
export function PictureFields({ draft }: { draft: Form<ProductValues> }): ReactElement {
  const { image, extraImages } = draft.values;
  const limit = useQuery(settingsQuery).data?.catalog.maxExtraImages ?? USUAL_LIMIT;
  const send = useUpload();
  const [mainSent, setMainSent] = useState<number>();
  const sendingMain = mainSent !== undefined;
  const [sendingExtras, setSendingExtras] = useState<{ done: number; total: number }>();
  useUnsavedWork(sendingMain || sendingExtras !== undefined);

  async function upload(
    file: File,
    place: (url: string) => void,
    onProgress?: (sent: number) => void,
  ): Promise<void> {
    try {
      place(await send(() => uploadPicture(file, onProgress)));
    } catch (error) {
      toast.error(
        t('Upload failed: {name}. {error}', { name: file.name, error: messageOf(error) }),
      );
    }
  }

  async function replaceMain(file: File): Promise<void> {
    setMainSent(0);
    await upload(file, (url) => draft.set({ image: url }), setMainSent);
    setMainSent(undefined);
  }

  async function addExtras(chosen: File[]): Promise<void> {
    const files = chosen.slice(0, limit - extraImages.length);
    if (files.length < chosen.length) {
      toast.error(
        t(
          'A product can have at most {limit, plural, one {# extra image} other {# extra images}}, so {count} of these were not added. You can raise the limit in Settings.',
          { limit, count: chosen.length - files.length },
        ),
      );
    }
    for (const [done, file] of files.entries()) {
      setSendingExtras({ done, total: files.length });
      await upload(file, (url) =>
        draft.set((current) => ({ extraImages: [...current.extraImages, url] })),
      );
    }
    setSendingExtras(undefined);
  }

  /** Before the first extra picture stands the main one. */
  function moveEarlier(index: number): void {
    const all = [image, ...extraImages];
    const [first = '', ...others] = all.toSpliced(
      index,
      2,
      ...all.slice(index, index + 2).reverse(),
    );
    draft.set({ image: first, extraImages: others.filter(Boolean) });
  }

  return (
    <Card
      title={t('Pictures')}
      description={t('JPEG, PNG, WebP or iPhone HEIC. Upright ones look best.')}
    >
      <div className={classes.pictures}>
        <div data-name="image" tabIndex={-1}>
          <p className={classes.label}>{t('Main Product Image')}</p>
          <FileDrop
            label={t('Main Product Image')}
            className={classes.main}
            disabled={sendingMain}
            onDrop={([file]) => void replaceMain(file)}
          >
            {image && !sendingMain && (
              <Picture
                src={image}
                alt={t('The main picture')}
                sizes="160px"
                className={classes.fill}
              />
            )}
            {sendingMain ? <Loader size="sm" /> : !image && <IconPhotoPlus size={28} />}
            <span className={image && !sendingMain ? classes.caption : undefined}>
              {sendingMain ? t('Uploading...') : image ? t('Change') : t('Choose or drop')}
            </span>
          </FileDrop>
        </div>
        <div>
          <p className={classes.label}>{t('Extra Images (Max {limit})', { limit })}</p>
          <div className={classes.extras}>
            {extraImages.map((url, index) => (
              <div key={`${index} ${url}`} className={classes.extra}>
                <Picture
                  src={url}
                  alt={t('Extra image {number}', { number: index + 1 })}
                  sizes="110px"
                />
                <button
                  type="button"
                  aria-label={
                    index === 0
                      ? t('Make extra image 1 the main image')
                      : t('Move extra image {number} earlier', { number: index + 1 })
                  }
                  onClick={() => moveEarlier(index)}
                >
                  <IconArrowLeft size={18} />
                </button>
                <button
                  type="button"
                  aria-label={t('Remove extra image {number}', { number: index + 1 })}
                  onClick={() => draft.set({ extraImages: extraImages.toSpliced(index, 1) })}
                >
                  <IconX size={18} />
                </button>
              </div>
            ))}
            {extraImages.length < limit && (
              <FileDrop
                label={t('Extra Images (Max {limit})', { limit })}
                multiple
                className={classes.more}
                disabled={sendingExtras !== undefined}
                onDrop={(files) => void addExtras(files)}
              >
                {sendingExtras ? <Loader size="sm" /> : <IconPhotoPlus size={24} />}
                <span>{t('Add')}</span>
              </FileDrop>
            )}
          </div>
        </div>
      </div>
      {draft.faults.image && (
        <Input.Error role="alert" size="md">
          {draft.faults.image}
        </Input.Error>
      )}
      {sendingMain && <UploadProgress sent={mainSent} />}
      {sendingExtras && <WorkProgress label={t('Pictures sent')} {...sendingExtras} />}
    </Card>
  );
}
