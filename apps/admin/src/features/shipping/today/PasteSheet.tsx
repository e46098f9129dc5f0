import { Button, Textarea } from '@mantine/core';
import { t } from '@pallu/messages';
import { isUnusualNumber } from '@pallu/rules';
import { Tag } from '@pallu/ui';
import { Row, Rows, Sheet, SheetButtons } from '@pallu/ui/office';
import { type ReactElement, useState } from 'react';
import { CourierField } from '../../../components/shipping/CourierField';
import { nameOf } from '../../../components/shipping/use-bulk';
import type { NumberSheetProps } from './ScanSheet';
import { readPastedList } from './tracking-numbers';

const MAX_LENGTH = 30_000;

export function PasteSheet({
  rows,
  lastCourier,
  onDispatch,
  onClose,
}: NumberSheetProps): ReactElement {
  const [courier, setCourier] = useState(lastCourier);
  const [text, setText] = useState('');
  const { matched, faults } = readPastedList(text, rows);

  return (
    <Sheet title={t('Paste tracking numbers')} onClose={onClose}>
      <CourierField value={courier} onChange={setCourier} />
      <Textarea
        label={t('The list')}
        description={t(
          'On each line, the order’s number and its tracking number. Or only the tracking numbers, in the order of this queue.',
        )}
        autosize
        minRows={4}
        maxRows={8}
        maxLength={MAX_LENGTH}
        value={text}
        error={faults.slice(0, 3).join(' ')}
        onChange={({ target }) => setText(target.value)}
      />
      {matched.length > 0 && (
        <Rows>
          {matched.map(({ parcel, number }) => (
            <Row
              key={number}
              title={nameOf(parcel)}
              aside={isUnusualNumber(courier, number) && <Tag tone="warning">{t('Check it')}</Tag>}
            >
              {number}
            </Row>
          ))}
        </Rows>
      )}
      <SheetButtons outcome={!courier && t('Choose the courier first.')}>
        <Button
          disabled={!courier || matched.length === 0 || faults.length > 0}
          onClick={() =>
            onDispatch(
              matched.map(({ parcel, number }) => ({ ...parcel, courier, trackingNumber: number })),
              true,
            )
          }
        >
          {t('{count, plural, one {Dispatch # parcel} other {Dispatch # parcels}}', {
            count: matched.length,
          })}
        </Button>
      </SheetButtons>
    </Sheet>
  );
}
