import { Input } from '@mantine/core';
import { t } from '@pallu/messages';
import { MAX_RETURN_PHOTOS } from '@pallu/rules';
import { Picture } from '@pallu/ui';
import type { UseMutationResult } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import classes from './Orders.module.css';

interface ReturnPhotosProps {
  photos: string[];
  upload: UseMutationResult<void, Error, File[]>;
  onRemove: (index: number) => void;
}

export function ReturnPhotos({ photos, upload, onRemove }: ReturnPhotosProps): ReactElement {
  return (
    <>
      {photos.length > 0 && (
        <div className={classes.photos}>
          {photos.map((url, index) => (
            <button key={url} type="button" className="text-action" onClick={() => onRemove(index)}>
              <Picture src={url} alt="" sizes="72px" ratio="1" />
              {t('Remove photo {number}', { number: index + 1 })}
            </button>
          ))}
        </div>
      )}
      {photos.length < MAX_RETURN_PHOTOS && (
        <Input.Wrapper
          id="return-photos"
          label={t('Photos (optional, up to {maxReturnPhotos})', {
            maxReturnPhotos: MAX_RETURN_PHOTOS,
          })}
          error={upload.error?.message}
        >
          <input
            id="return-photos"
            className={classes.photoInput}
            type="file"
            accept="image/*"
            multiple
            disabled={upload.isPending}
            onChange={({ target }) => {
              upload.mutate([...(target.files ?? [])]);
              target.value = '';
            }}
          />
        </Input.Wrapper>
      )}
    </>
  );
}
