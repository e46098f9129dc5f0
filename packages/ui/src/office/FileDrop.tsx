import { Dropzone, type FileRejection } from '@mantine/dropzone';
import { t } from '@pallu/messages';
import { MAX_PICTURE_BYTES } from '@pallu/rules';
import { IconPhotoPlus } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { toast } from 'react-hot-toast/headless';
import classes from './FileDrop.module.css';

const PICTURES = {
  'image/jpeg': ['.jpg', '.jpeg'],
  'image/png': ['.png'],
  'image/webp': ['.webp'],
  'image/heic': ['.heic', '.heif'],
};

interface FileDropProps {
  /** Names the file input. */
  label: string;
  /** Types and their endings; pictures unless given. */
  accept?: Record<string, string[]>;
  maxBytes?: number;
  multiple?: boolean;
  disabled?: boolean;
  className?: string;
  onDrop: (files: [File, ...File[]]) => void;
  /** In place of the usual invitation. */
  children?: ReactNode;
}

/** A place to drop files, or to tap for the phone's own picker. A refused file is named with its cause. */
export function FileDrop({
  label,
  accept = PICTURES,
  maxBytes = MAX_PICTURE_BYTES,
  className = '',
  multiple = false,
  disabled,
  onDrop,
  children,
}: FileDropProps): ReactElement {
  function explain({ file, errors }: FileRejection): string {
    const code = errors[0]?.code;
    if (code === 'too-many-files') return t('Please choose one file.');
    if (code === 'file-too-large')
      return t('{file} is larger than {size} MB.', {
        file: file.name,
        size: Math.round(maxBytes / 2 ** 20),
      });
    return t('{file} cannot be used here. Please choose {endings}.', {
      file: file.name,
      endings: Object.values(accept).flat(),
    });
  }

  return (
    <Dropzone
      classNames={{ root: `${classes.zone} ${className}`, inner: classes.inner }}
      accept={accept}
      maxSize={maxBytes}
      multiple={multiple}
      disabled={disabled}
      useFsAccessApi={false}
      // The input is the one stop for the keyboard, since it alone has a name and a role.
      activateOnKeyboard={false}
      inputProps={{ 'aria-label': label, tabIndex: 0 }}
      onDrop={([first, ...others]) => first && onDrop([first, ...others])}
      onReject={(refused) =>
        new Set(refused.map(explain)).forEach((message) => toast.error(message))
      }
    >
      {children ?? (
        <>
          <IconPhotoPlus size={28} />
          <span>{t('Drop a picture here, or tap to choose')}</span>
        </>
      )}
    </Dropzone>
  );
}
