import { Button } from '@mantine/core';
import { msg, t } from '@pallu/messages';
import { checkFilled } from '@pallu/rules';
import type { MissingHsn } from '@pallu/sdk/admin';
import { Card, FormDialog, Row, Rows } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { HsnInput } from '../../../components/HsnInput';
import { useDraft } from '../../../components/use-draft';
import { giveHsn, missingHsnQuery } from '../../../data/reports';

function CodeDialog({ item, onClose }: { item: MissingHsn; onClose: () => void }): ReactElement {
  const draft = useDraft({ hsn: '' });
  return (
    <FormDialog
      title={item.name}
      action={t('Save code')}
      draft={draft}
      check={({ hsn }) => ({ hsn: checkFilled(hsn, msg('HSN code')) })}
      save={({ hsn }) => giveHsn(item, hsn)}
      onClose={onClose}
    >
      <HsnInput aria-required {...draft.field('hsn')} />
    </FormDialog>
  );
}

export function MissingCodes({ month }: { month: string }): ReactElement | null {
  const { data: items = [] } = useQuery(missingHsnQuery(month));
  const [fixing, setFixing] = useState<MissingHsn>();
  if (items.length === 0 && !fixing) return null;
  return (
    <Card
      title={t('Sold without an HSN code')}
      description={t(
        'These are left out of the HSN file until they have one, since the GST tool refuses an empty code.',
      )}
    >
      <Rows>
        {items.map((item) => (
          <Row
            key={item.addOnId ?? item.productId}
            title={item.name}
            aside={
              <Button
                variant="default"
                size="compact-sm"
                aria-label={`${t('Give a code')}: ${item.name}`}
                onClick={() => setFixing(item)}
              >
                {t('Give a code')}
              </Button>
            }
          />
        ))}
      </Rows>
      {fixing && <CodeDialog item={fixing} onClose={() => setFixing(undefined)} />}
    </Card>
  );
}
