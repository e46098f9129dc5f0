import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { addressLines } from '@pallu/rules';
import type { SavedAddress } from '@pallu/sdk';
import { EmptyState, ErrorState, IconMapPin, LoadingState, Tag, toast } from '@pallu/ui';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { deleteAddress, saveAddress, useAddresses } from '../../data/addresses';
import classes from './Account.module.css';
import { AddressDialog } from './AddressDialog';
import { ConfirmDialog } from '../../components/ConfirmDialog';

type Dialog = { name: 'edit'; address?: SavedAddress } | { name: 'delete'; address: SavedAddress };

export function AddressBook(): ReactElement {
  const { data, error, refetch } = useAddresses();
  const [dialog, setDialog] = useState<Dialog>();
  const close = (): void => setDialog(undefined);
  const saving = useMutation({
    mutationFn: saveAddress,
    onError: ({ message }) => toast.error(message),
  });

  if (error && !data) return <ErrorState message={error.message} onRetry={() => void refetch()} />;
  if (!data) return <LoadingState />;

  const add = <Button onClick={() => setDialog({ name: 'edit' })}>{t('Add Address')}</Button>;
  return (
    <>
      {data.length === 0 ? (
        <EmptyState title={t("You haven't saved any addresses.")} icon={<IconMapPin size={30} />}>
          {add}
        </EmptyState>
      ) : (
        <div className="stack">
          <ul className={classes.addresses}>
            {data.map((address) => (
              <li key={address._id} className="panel">
                <p>
                  <strong>{address.name}</strong>{' '}
                  {address.isDefault && <Tag tone="good">{t('Default')}</Tag>}
                </p>
                <p className="typed-text">{[...addressLines(address), address.phone].join('\n')}</p>
                <div className={`small ${classes.buttons}`}>
                  <button
                    type="button"
                    className="text-action"
                    onClick={() => setDialog({ name: 'edit', address })}
                  >
                    {t('Edit')}
                  </button>
                  <button
                    type="button"
                    className="text-action"
                    onClick={() => setDialog({ name: 'delete', address })}
                  >
                    {t('Delete')}
                  </button>
                  {!address.isDefault && (
                    <button
                      type="button"
                      className="text-action"
                      onClick={() => saving.mutate({ ...address, isDefault: true })}
                    >
                      {t('Make default')}
                    </button>
                  )}
                </div>
              </li>
            ))}
          </ul>
          <div>{add}</div>
        </div>
      )}
      {dialog?.name === 'edit' && <AddressDialog address={dialog.address} onClosed={close} />}
      {dialog?.name === 'delete' && (
        <ConfirmDialog
          question={t('Delete this address?')}
          consequence={addressLines(dialog.address).join(', ')}
          action={t('Delete Address')}
          failure={t('The address could not be deleted.')}
          onConfirm={() => deleteAddress(dialog.address._id)}
          onClosed={close}
        />
      )}
    </>
  );
}
