import { Button } from '@mantine/core';
import type { Settings } from '@pallu/sdk';
import { useQueryClient } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { Card } from '../../../components/Card';
import { useConfirm } from '../../../components/confirm';
import { RowButtons } from '../../../components/RowButtons';
import { Row, Rows } from '../../../components/Rows';
import { useAction } from '../../../components/use-action';
import { saveSettings, settingsQuery } from '../../../data/settings';
import { wordCountry, wordPrice, type Zone } from './zone-values';
import { ZoneDialog } from './ZoneDialog';

const DELETE = {
  title: 'Delete this zone?',
  message: 'Orders keep the shipping that they were placed with.',
  action: 'Delete',
};

const MOST_NAMED = 6;

function wordPlaces({ countries, states, pincodes }: Zone): string {
  const places = [...countries.map(wordCountry), ...states, ...pincodes];
  const more = places.length - MOST_NAMED;
  return places.slice(0, MOST_NAMED).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

const isSame = (left?: Zone, right?: Zone): boolean =>
  JSON.stringify(left) === JSON.stringify(right);

export function Zones({ shipping }: Pick<Settings, 'shipping'>): ReactElement {
  const [open, setOpen] = useState<{ zone?: Zone }>();
  const queryClient = useQueryClient();
  const confirm = useConfirm();

  /** In the list as it is now, so that a change to another zone meanwhile is kept. */
  async function replace(before?: Zone, after?: Zone): Promise<unknown> {
    const { zones } = (await queryClient.query({ ...settingsQuery, staleTime: 0 })).shipping;
    // A repeat after a lost answer.
    if (zones.some((zone) => isSame(zone, after))) return undefined;
    const at = before ? zones.findIndex((zone) => isSame(zone, before)) : zones.length;
    if (at < 0) throw new Error('Someone has changed this zone meanwhile. Please open it again.');
    const edited = zones.toSpliced(at, 1, ...(after ? [after] : []));
    return saveSettings({ shipping: { zones: edited } }, { shipping: { zones } });
  }

  const remove = useAction((zone: Zone) => replace(zone), {
    done: 'Zone deleted',
    failed: 'Delete failed',
  });

  return (
    <Card
      title="Zones"
      description="For other prices in parts of India, or to send abroad. If an address is in two zones, the smaller zone is used: PIN 600017 comes before 600, and 600 comes before Tamil Nadu."
    >
      {shipping.zones.length > 0 && (
        <Rows>
          <Row title="India">
            <p>Wherever no other zone is</p>
            {wordPrice(shipping)}
          </Row>
          {shipping.zones.map((zone, index) => (
            <Row
              key={index}
              title={zone.name}
              aside={
                <RowButtons
                  name={zone.name}
                  onEdit={() => setOpen({ zone })}
                  onRemove={() => confirm(DELETE, () => remove.run(zone))}
                />
              }
            >
              <p>{wordPlaces(zone)}</p>
              {wordPrice(zone)}
            </Row>
          ))}
        </Rows>
      )}
      <div>
        <Button variant="default" onClick={() => setOpen({})}>
          Add a zone
        </Button>
      </div>
      {open && (
        <ZoneDialog
          zone={open.zone}
          onSave={(zone) => replace(open.zone, zone)}
          onClose={() => setOpen(undefined)}
        />
      )}
    </Card>
  );
}
