import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import type { Product } from '@pallu/sdk';
import { Chips, Notice, Sheet, SheetButtons } from '@pallu/ui/office';
import { IconPhotoShare } from '@tabler/icons-react';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { config } from '../../data/client';
import { saveFile } from '../../data/files';
import { shownLookQuery } from '../../data/look';
import { shopQuery } from '../../data/settings';
import { Loaded } from '../Loaded';
import { useAction } from '../use-action';
import { useObjectUrl } from '../use-object-url';
import { drawStamp, priceLine, type SHAPES } from './draw';
import classes from './Stamp.module.css';

/** The most files that Android's share sheet takes at once. */
const BATCH = 10;

interface Stamp {
  product: Product;
  file: File;
}

function StampPicture({ product, file }: Stamp): ReactElement {
  return (
    <img
      src={useObjectUrl(file)}
      alt={t('{name}, {price}, code {code}', {
        name: product.name,
        price: priceLine(product),
        code: product.code,
      })}
    />
  );
}

function saveAll(files: File[]): void {
  for (const file of files) saveFile(file.name, file);
}

async function share(files: File[]): Promise<void> {
  if (!('canShare' in navigator) || !navigator.canShare({ files })) {
    saveAll(files);
    return;
  }
  await navigator.share({ files }).catch((error: unknown) => {
    if (!(error instanceof DOMException && error.name === 'AbortError')) throw error;
  });
}

interface Stamped {
  products: Product[];
  /** In its lot. */
  numberOf?: (id: string) => number;
}

function StampSheet({
  products,
  numberOf,
  onClose,
}: Stamped & { onClose: () => void }): ReactElement {
  const queries = useQueryClient();
  const [shape, setShape] = useState<keyof typeof SHAPES>('status');
  const [start, setStart] = useState('0');
  const batch = products.slice(Number(start), Number(start) + BATCH);
  const starts = products.flatMap((_, index) =>
    index % BATCH
      ? []
      : [
          [
            index,
            t('{first} to {last}', {
              first: index + 1,
              last: Math.min(index + BATCH, products.length),
            }),
          ],
        ],
  );

  const query = useQuery({
    queryKey: ['stamps', shape, batch],
    gcTime: 0,
    staleTime: Infinity,
    async queryFn() {
      const [{ name }, { styles }] = await Promise.all([
        queries.query(shopQuery),
        queries.query(shownLookQuery),
      ]);
      const brand = { name, styles, site: new URL(config.shopUrl).host };
      const stamps: Stamp[] = [];
      let failure: unknown;
      for (const product of batch)
        await drawStamp(product, shape, brand, numberOf?.(product._id)).then(
          (file) => stamps.push({ product, file }),
          (error: unknown) => (failure = error),
        );
      if (stamps.length === 0) throw failure;
      return stamps;
    },
  });
  const files = query.data?.map(({ file }) => file) ?? [];
  const send = useAction(() => share(files), { failed: t('Unable to share') });

  return (
    <Sheet title={t('Share with code and price')} onClose={onClose}>
      <Chips
        label={t('Shape')}
        wraps
        options={{ status: t('Status or story'), post: t('Instagram post') }}
        value={shape}
        onChange={setShape}
      />
      {starts.length > 1 && (
        <Chips
          label={t('Pieces')}
          options={Object.fromEntries(starts) as Record<string, string>}
          value={start}
          onChange={setStart}
        />
      )}
      <Loaded query={query}>
        {(stamps) => (
          <>
            {stamps.length < batch.length && (
              <Notice tone="warning">
                {t(
                  '{count, plural, one {# picture could not be read.} other {# pictures could not be read.}}',
                  { count: batch.length - stamps.length },
                )}
              </Notice>
            )}
            <div className={classes.stamps}>
              {stamps.map((stamp) => (
                <StampPicture key={stamp.file.name} {...stamp} />
              ))}
            </div>
          </>
        )}
      </Loaded>
      <SheetButtons>
        <Button variant="default" disabled={files.length === 0} onClick={() => saveAll(files)}>
          {t('Save')}
        </Button>
        <Button disabled={files.length === 0} onClick={() => send.run()}>
          {t('Share')}
        </Button>
      </SheetButtons>
    </Sheet>
  );
}

/** Offers a stamped picture of each of these pieces that is left to sell. */
export function StampButton({
  products,
  numberOf,
  children,
}: Stamped & { children: string }): ReactElement | null {
  const [open, setOpen] = useState(false);
  const left = products.filter(({ image, stock, price }) => image && stock > 0 && price > 0);
  if (left.length === 0) return null;
  return (
    <>
      <Button
        variant="default"
        leftSection={<IconPhotoShare size={18} />}
        onClick={() => setOpen(true)}
      >
        {children}
      </Button>
      {open && <StampSheet products={left} numberOf={numberOf} onClose={() => setOpen(false)} />}
    </>
  );
}
