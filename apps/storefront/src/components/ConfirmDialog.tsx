import { Button, Modal } from '@mantine/core';
import { t } from '@pallu/messages';
import { FormError, useOverlay } from '@pallu/ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { messageOf } from '../data/client';

interface ConfirmDialogProps {
  question: string;
  consequence: string;
  action: string;
  dismissal?: string;
  /** Shown when the call fails and the server gives no reason. */
  failure: string;
  onConfirm: () => Promise<unknown>;
  onClosed: () => void;
}

export function ConfirmDialog(props: ConfirmDialogProps): ReactElement {
  const overlay = useOverlay(props.onClosed);
  const { mutate, isPending, error } = useMutation({
    mutationFn: props.onConfirm,
    onSuccess: overlay.onClose,
  });
  return (
    <Modal {...overlay} title={props.question} centered>
      <div className="stack">
        <p>{props.consequence}</p>
        <FormError message={error && messageOf(error, props.failure)} />
        <Button loading={isPending} onClick={() => mutate()}>
          {props.action}
        </Button>
        <Button variant="outline" onClick={overlay.onClose}>
          {props.dismissal ?? t('Cancel')}
        </Button>
      </div>
    </Modal>
  );
}
