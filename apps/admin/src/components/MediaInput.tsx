import { Button, Image, Input } from '@mantine/core';
import { t } from '@pallu/messages';
import { FileDrop, UploadProgress } from '@pallu/ui/office';
import { type ReactElement, useState } from 'react';
import { useUnsavedWork } from './unsaved-work';
import { useAction } from './use-action';
import { uploadPicture, uploadVideo, useUpload } from '../data/uploads';

const VIDEOS = { 'video/mp4': ['.mp4'], 'video/webm': ['.webm'] };

interface MediaInputProps {
  kind: 'picture' | 'video';
  label: string;
  hint?: string;
  url: string;
  onChange: (url: string) => void;
}

export function MediaInput({ kind, label, hint, url, onChange }: MediaInputProps): ReactElement {
  const isVideo = kind === 'video';
  const upload = useUpload();
  const [sent, setSent] = useState(0);
  const send = useAction(
    (file: File) =>
      upload(() => (isVideo ? uploadVideo : uploadPicture)(file, setSent)).then(onChange),
    { failed: t('Upload failed') },
  );
  useUnsavedWork(send.busy);

  return (
    <Input.Wrapper label={label} labelElement="div" description={hint}>
      {send.busy ? (
        <UploadProgress sent={sent} />
      ) : url ? (
        <div className="inline">
          {isVideo ? (
            <video src={url} aria-label={label} width={220} preload="metadata" controls muted />
          ) : (
            <Image src={url} alt={label} h={64} w="auto" maw={220} fit="contain" />
          )}
          <Button
            variant="default"
            aria-label={t('Remove {name}', { name: label })}
            onClick={() => onChange('')}
          >
            {t('Remove')}
          </Button>
        </div>
      ) : (
        <FileDrop
          label={label}
          accept={isVideo ? VIDEOS : undefined}
          onDrop={([file]) => send.run(file)}
        >
          {isVideo ? t('Drop a video here, or tap to choose') : undefined}
        </FileDrop>
      )}
    </Input.Wrapper>
  );
}
