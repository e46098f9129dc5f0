import { Modal } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { useOverlay } from '../../hooks/use-overlay';
import classes from './ZoomOverlay.module.css';

interface FullScreenProps {
  title: string;
  onClosed: () => void;
  children: ReactNode;
}

/** What a product's picture and its video are shown in. */
export function FullScreen({ title, onClosed, children }: FullScreenProps): ReactElement {
  return (
    <Modal
      {...useOverlay(onClosed)}
      fullScreen
      title={title}
      classNames={{ content: classes.content, title: classes.title, body: classes.body }}
    >
      {children}
    </Modal>
  );
}
