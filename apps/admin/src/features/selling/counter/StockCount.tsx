import { Button, Checkbox, NativeSelect } from '@mantine/core';
import { msg, t } from '@pallu/messages';
import { formatDateTime, formatQuantity } from '@pallu/rules';
import type { StockDifference } from '@pallu/sdk/admin';
import { EmptyState } from '@pallu/ui';
import { ActionBar, Card, Row, Rows, Sheet, SheetButtons, useConfirm } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { useAction } from '../../../components/use-action';
import { categoriesQuery, categoryOptions } from '../../../data/categories';
import { countStock, findInShop, type Scanned } from '../../../data/counter';
import { onDevice } from '../../../data/on-device';
import { dotted } from '../../../data/words';
import { quantityOf, ScannedRows, withScan } from './ScannedRows';
import { Scanner } from './Scanner';

interface Count {
  startedAt: string;
  category: string;
  lines: Scanned[];
}

const count = onDevice<Count>('stock-count');
const LATEST = 20;

const DISCARD = {
  title: msg('Discard this count?'),
  message: msg('Your stock has not been changed.'),
  action: msg('Discard'),
};

function setLines(change: (lines: Scanned[]) => Scanned[]): undefined {
  const now = count.get();
  if (now) count.set({ ...now, lines: change(now.lines) });
}

async function compare(
  { startedAt, category, lines }: Count,
  agreed?: StockDifference[],
): Promise<StockDifference[]> {
  const unsure = lines.find((line) => Number.isNaN(quantityOf(line)));
  if (unsure) {
    setLines((all) => [unsure, ...all.filter(({ variantId }) => variantId !== unsure.variantId)]);
    throw new Error(t('Please say how much of {name}.', { name: unsure.name }));
  }
  const items = lines.map((line) => ({ variantId: line.variantId, quantity: quantityOf(line) }));
  const changes = agreed?.map(({ variantId, change }) => ({ variantId, change }));
  return (await countStock({ startedAt, category, items, agreed: changes })).differences;
}

function Start(): ReactElement {
  const [category, setCategory] = useState('');
  const categories = useQuery(categoriesQuery).data;
  const start = useAction(async () =>
    count.set({ startedAt: (await countStock({})).startedAt, category, lines: [] }),
  );
  return (
    <Card>
      <p>
        {t(
          'Scan every piece on the shelf. You then see what is missing or extra. Nothing changes until you agree, and you can sell meanwhile.',
        )}
      </p>
      <NativeSelect
        label={t('Category')}
        data={[{ value: '', label: t('The whole shop') }, ...categoryOptions(categories)]}
        value={category}
        onChange={({ target }) => setCategory(target.value)}
      />
      <Button loading={start.busy} onClick={() => start.run()}>
        {t('Start counting')}
      </Button>
    </Card>
  );
}

function Differences({
  counted,
  found,
  onClose,
}: {
  counted: Count;
  found: StockDifference[];
  onClose: () => void;
}): ReactElement {
  const [skipped, setSkipped] = useState<string[]>([]);
  const agreed = found.filter(({ variantId }) => !skipped.includes(variantId));
  const finish = useAction(
    async () => {
      await compare(counted, agreed).finally(onClose);
      count.set(undefined);
    },
    { done: t('Count finished') },
  );
  return (
    <Sheet title={t('Missing and extra')} onClose={onClose}>
      {found.length === 0 && <EmptyState title={t('Nothing is missing or extra')} />}
      <Rows>
        {found.map(({ variantId, name, code, image, unit, change }) => {
          const quantity = formatQuantity(Math.abs(change), unit);
          return (
            <Row
              key={variantId}
              title={name}
              picture={image}
              aside={
                <Checkbox
                  aria-label={t('Select {name}', { name })}
                  checked={!skipped.includes(variantId)}
                  onChange={({ target }) =>
                    setSkipped(
                      target.checked
                        ? skipped.filter((id) => id !== variantId)
                        : [...skipped, variantId],
                    )
                  }
                />
              }
            >
              {dotted(
                code,
                change < 0
                  ? t('{quantity} missing', { quantity })
                  : t('{quantity} extra', { quantity }),
              )}
            </Row>
          );
        })}
      </Rows>
      <SheetButtons>
        <Button variant="default" onClick={onClose}>
          {t('Scan more')}
        </Button>
        <Button loading={finish.busy} onClick={() => finish.run()}>
          {t(
            '{count, plural, =0 {Finish} one {Change # stock figure} other {Change # stock figures}}',
            { count: agreed.length },
          )}
        </Button>
      </SheetButtons>
    </Sheet>
  );
}

export function StockCount(): ReactElement {
  const counted = count.use();
  const confirm = useConfirm();
  const [found, setFound] = useState<StockDifference[]>();
  const check = useAction(async (now: Count) => setFound(await compare(now)));
  if (!counted) return <Start />;
  const { category, startedAt, lines } = counted;
  return (
    <>
      <Card
        title={category || t('The whole shop')}
        description={dotted(
          formatDateTime(startedAt),
          t('{count} scanned', { count: lines.length }),
        )}
      >
        <Scanner
          find={findInShop}
          paused={found !== undefined}
          onItem={(item) => setLines((all) => withScan(all, item))}
        />
        <ScannedRows lines={lines} shown={LATEST} onChange={(next) => setLines(() => next)} />
      </Card>
      <ActionBar>
        <Button variant="default" onClick={() => confirm(DISCARD, () => count.set(undefined))}>
          {t('Discard')}
        </Button>
        <Button loading={check.busy} onClick={() => check.run(counted)}>
          {t('Compare')}
        </Button>
      </ActionBar>
      {found && <Differences counted={counted} found={found} onClose={() => setFound(undefined)} />}
    </>
  );
}
