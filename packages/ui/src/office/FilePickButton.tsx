import { Button, FileButton } from '@mantine/core';
import { IconUpload } from '@tabler/icons-react';
import { type ReactElement, useRef } from 'react';

interface FilePickButtonProps {
  accept: string;
  busy: boolean;
  onPick: (file: File) => void;
  children: string;
}

export function FilePickButton({
  accept,
  busy,
  onPick,
  children,
}: FilePickButtonProps): ReactElement {
  const reset = useRef<() => void>(null);

  function pick(file: File | null): void {
    if (file) onPick(file);
    // Or the same file, once mended, could not be chosen again.
    reset.current?.();
  }

  return (
    <FileButton
      accept={accept}
      resetRef={reset}
      onChange={pick}
      inputProps={{ 'aria-label': children }}
    >
      {(props) => (
        <Button variant="default" loading={busy} leftSection={<IconUpload size={18} />} {...props}>
          {children}
        </Button>
      )}
    </FileButton>
  );
}
