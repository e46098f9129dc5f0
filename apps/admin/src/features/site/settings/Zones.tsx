import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import type { Settings } from '@pallu/sdk';
import { Card, Row, RowButtons, Rows } from '@pallu/ui/office';
import { type ReactElement, useState } from 'react';
import { useAction } from '../../../components/use-action';
import { saveSettings } from '../../../data/settings';
import { wordCountry, wordPrice, type Zone } from './zone-values';
import { ZoneDialog } from './ZoneDialog';

const MOST_NAMED = 6;

function wordPlaces({ countries, states, pincodes }: Zone): string {
  const places = [...countries.map(wordCountry), ...states, ...pincodes];
  const more = places.length - MOST_NAMED;
  const named = places.slice(0, MOST_NAMED).join(', ');
  return more > 0 ? t('{name} and {count} more', { name: named, count: more }) : named;
}

interface Place {
  zones: Zone[];
  index: number;
}

/** Without a zone, it removes the one that is there. */
function replace({ zones, index }: Place, ...zone: Zone[]): Promise<Settings> {
  return saveSettings(
    { shipping: { zones: zones.toSpliced(index, 1, ...zone) } },
    { shipping: { zones } },
  );
}

export function Zones({ shipping }: Pick<Settings, 'shipping'>): ReactElement {
  const { zones } = shipping;
  const [open, setOpen] = useState<Place>();
  const remove = useAction((place: Place) => replace(place), {
    done: t('Zone deleted'),
    failed: t('Delete failed'),
    undo: (left, { zones }) =>
      saveSettings({ shipping: { zones } }, { shipping: { zones: left.shipping.zones } }),
  });

  return (
    <Card
      title={t('Zones')}
      description={t(
        'For other prices in parts of India, or to send abroad. If an address is in two zones, the smaller zone is used: PIN 600017 comes before 600, and 600 comes before Tamil Nadu.',
      )}
    >
      {zones.length > 0 && (
        <Rows>
          <Row title={t('India')}>
            <p>{t('All places that are in no other zone')}</p>
            {wordPrice(shipping)}
          </Row>
          {zones.map((zone, index) => (
            <Row
              key={index}
              title={zone.name}
              aside={
                <RowButtons
                  name={zone.name}
                  onEdit={() => setOpen({ zones, index })}
                  onRemove={() => remove.run({ zones, index })}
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
        <Button variant="default" onClick={() => setOpen({ zones, index: zones.length })}>
          {t('Add a zone')}
        </Button>
      </div>
      {open && (
        <ZoneDialog
          zone={open.zones[open.index]}
          onSave={(zone) => replace(open, zone)}
          onClose={() => setOpen(undefined)}
        />
      )}
    </Card>
  );
}
