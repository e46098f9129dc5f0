import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { FormError } from '@pallu/ui';
import { Notice, Sheet, SheetButtons } from '@pallu/ui/office';
import { IconExternalLink } from '@tabler/icons-react';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { courierPapersQuery, requestPickups } from '../../data/bookings';
import { messageOf } from '../../data/errors';
import { keysOf, refreshOrders } from '../../data/today';
import { Loaded } from '../Loaded';
import { FailureList, type NamedParcel } from './use-bulk';

interface Selection {
  parcels: NamedParcel[];
  isReturn?: boolean;
}

/** Fetched ahead, since a phone blocks a window that opens after a wait. */
function PapersLink({
  kind,
  parcels,
  isReturn,
}: Selection & { kind: 'labels' | 'manifest' }): ReactElement {
  const query = useQuery(courierPapersQuery({ kind, parcels: keysOf(parcels), isReturn }));
  return (
    <Loaded query={query}>
      {({ url, failed }) => (
        <>
          {url && (
            <Button
              component="a"
              href={url}
              target="_blank"
              rel="noreferrer"
              variant="default"
              rightSection={<IconExternalLink size={18} />}
            >
              {kind === 'labels' ? t('Open the courier’s labels') : t('Open the manifest')}
            </Button>
          )}
          {kind === 'labels' && failed.length > 0 && (
            <FailureList parcels={parcels} failed={failed} />
          )}
        </>
      )}
    </Loaded>
  );
}

/** What follows a booking: its labels, the pickup, and the manifest that the driver signs. */
export function PickupSheet({
  parcels,
  isReturn,
  wasAsked = false,
  onClose,
}: Selection & { wasAsked?: boolean; onClose: () => void }): ReactElement {
  const pickup = useMutation({
    mutationFn: () => requestPickups({ parcels: keysOf(parcels), isReturn }),
    onSettled: refreshOrders,
  });
  const failed = pickup.data?.failed ?? [];
  const isAsked = wasAsked || (pickup.isSuccess && failed.length === 0);

  return (
    <Sheet
      title={
        isReturn
          ? t('{count, plural, one {# return booked} other {# returns booked}}', {
              count: parcels.length,
            })
          : t('{count, plural, one {# parcel booked} other {# parcels booked}}', {
              count: parcels.length,
            })
      }
      onClose={onClose}
    >
      {!isReturn && <PapersLink kind="labels" parcels={parcels} />}
      {failed.length > 0 && <FailureList parcels={parcels} failed={failed} />}
      <FormError message={pickup.isError ? messageOf(pickup.error) : undefined} />
      {isAsked ? (
        <Notice tone="good">
          {t(
            'The courier has been asked to come. After its first scan, the order updates by itself.',
          )}
        </Notice>
      ) : (
        <Button loading={pickup.isPending} onClick={() => pickup.mutate()}>
          {t('Ask for pickup')}
        </Button>
      )}
      {!isReturn && (wasAsked || pickup.isSuccess) && (
        <PapersLink kind="manifest" parcels={parcels} />
      )}
      <SheetButtons>
        <Button variant={isAsked ? 'filled' : 'default'} onClick={onClose}>
          {isAsked ? t('Done') : t('Later')}
        </Button>
      </SheetButtons>
    </Sheet>
  );
}
