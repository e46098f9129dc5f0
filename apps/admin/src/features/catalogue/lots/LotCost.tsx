import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { formatRupees } from '@pallu/rules';
import { FormDialog, MoneyInput } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { useDraft } from '../../../components/use-draft';
import { lotCostQuery, saveLotCost } from '../../../data/earnings';
import { checkOptionalNumber, parseOptionalNumber, toTyped } from '../../../data/typed-values';

interface CostDialogProps {
  lotId: string;
  cost: number | null;
  onClose: () => void;
}

function CostDialog({ lotId, cost, onClose }: CostDialogProps): ReactElement {
  const [seen] = useState({ cost });
  const draft = useDraft({ cost: toTyped(cost) });
  return (
    <FormDialog
      title={t('What the lot cost you')}
      action={t('Save cost')}
      draft={draft}
      check={(values) => ({ cost: checkOptionalNumber(values.cost) })}
      save={(values) => saveLotCost(lotId, parseOptionalNumber(values.cost), seen)}
      onClose={onClose}
    >
      <MoneyInput
        label={t('Cost of the whole lot')}
        description={t(
          'It is shared among the pieces by their prices, in place of their own costs. Only Reports shows it.',
        )}
        {...draft.field('cost')}
      />
    </FormDialog>
  );
}

export function LotCost({ lotId }: { lotId: string }): ReactElement | null {
  const { data } = useQuery(lotCostQuery(lotId));
  const [editing, setEditing] = useState(false);
  if (!data) return null;
  return (
    <>
      <Button variant="default" onClick={() => setEditing(true)}>
        {data.cost === null
          ? t('Add its cost')
          : t('Cost {cost}', { cost: formatRupees(data.cost) })}
      </Button>
      {editing && <CostDialog lotId={lotId} cost={data.cost} onClose={() => setEditing(false)} />}
    </>
  );
}
