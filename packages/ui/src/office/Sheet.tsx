import { Modal } from '@mantine/core';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { FormError } from '../components/states/States';
import classes from './Sheet.module.css';

interface SheetProps {
  title: string;
  /** Left out for a sheet that cannot be put away. */
  onClose?: () => void;
  /** Keeps one height, for contents that come and go as she types. */
  tall?: boolean;
  children: ReactNode;
}

/** A dialog that is open for as long as it is drawn. On a phone it rises from the bottom. */
export function Sheet({ title, onClose, tall, children }: SheetProps): ReactElement {
  const [opener] = useState(document.activeElement);
  useEffect(
    () => () => {
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    },
    [opener],
  );

  return (
    <Modal
      opened
      title={title}
      size={520}
      styles={tall ? { content: { height: '90dvh' } } : undefined}
      returnFocus={false}
      withCloseButton={onClose !== undefined}
      onClose={() => onClose?.()}
      classNames={{
        inner: classes.inner,
        content: classes.content,
        header: classes.header,
        body: 'stack',
      }}
    >
      {children}
    </Modal>
  );
}

/** The buttons that end a sheet. They stay in view while it scrolls. */
export function SheetButtons({
  outcome,
  failure,
  children,
}: {
  /** What saving will do. It stays in sight, with the buttons. */ outcome?: ReactNode;
  /** Why saving failed, which a long form would otherwise push out of sight. */
  failure?: string | null;
  children: ReactNode;
}): ReactElement {
  return (
    <div className={classes.buttons}>
      {outcome && <div className={classes.outcome}>{outcome}</div>}
      {failure && (
        <div className={classes.outcome}>
          <FormError message={failure} />
        </div>
      )}
      {children}
    </div>
  );
}
