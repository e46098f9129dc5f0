import { Button, type ButtonProps } from '@mantine/core';
import { t } from '@pallu/messages';
import { IconDownload } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { saveFile } from '../data/files';
import { useAction } from './use-action';

interface DownloadButtonProps extends ButtonProps {
  fetchFile: () => Promise<File>;
}

export function DownloadButton({ fetchFile, ...button }: DownloadButtonProps): ReactElement {
  const download = useAction(() => fetchFile().then((file) => saveFile(file.name, file)), {
    failed: t('Download failed'),
  });
  return (
    <Button
      variant="default"
      leftSection={<IconDownload size={18} />}
      loading={download.busy}
      onClick={() => download.run()}
      {...button}
    />
  );
}
