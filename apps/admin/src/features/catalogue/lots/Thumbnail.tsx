import { Picture } from '@pallu/ui';
import { IconAlertCircle, IconCloudUpload } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useObjectUrl } from '../../../components/use-object-url';
import classes from './Lots.module.css';
import type { Upload } from './upload-queue';

/** From the device while it waits, and from the shop once it has arrived. */
export function Thumbnail({ upload }: { upload: Upload | undefined }): ReactElement {
  const local = useObjectUrl(upload?.state === 'waiting' ? upload.file : undefined);
  const src = upload?.state === 'arrived' ? upload.photo.image : (local ?? '');
  return (
    <span className={classes.thumbnail}>
      <Picture src={src} alt="" sizes="72px" ratio="3 / 4" />
      {upload?.state !== 'arrived' && (
        <span className={classes.badge} data-bad={upload?.state !== 'waiting' || undefined}>
          {upload?.state === 'waiting' ? (
            <IconCloudUpload size={16} />
          ) : (
            <IconAlertCircle size={16} />
          )}
        </span>
      )}
    </span>
  );
}
