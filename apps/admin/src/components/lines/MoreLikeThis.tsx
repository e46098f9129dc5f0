import { Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { t } from '@pallu/messages';
import type { Product } from '@pallu/sdk';
import { EmptyState } from '@pallu/ui';
import { CopyField, Sheet, Tiles } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { similarQuery } from '../../data/matches';
import { paths } from '../../data/paths';
import { Loaded } from '../Loaded';
import { PieceTile } from './PieceTile';

/** A button that shows the pieces on sale in the same colour. */
export function MoreLikeThis({ product }: { product: Product }): ReactElement {
  const [isOpen, { open, close }] = useDisclosure();
  const query = useQuery({ ...similarQuery(product), enabled: isOpen });
  return (
    <>
      <Button variant="default" onClick={open}>
        {t('More like this')}
      </Button>
      {isOpen && (
        <Sheet title={t('More like this')} onClose={close}>
          <Loaded query={query}>
            {({ items, url }) =>
              items.length === 0 ? (
                <EmptyState title={t('Nothing like it is in stock.')} />
              ) : (
                <>
                  <Tiles>
                    {items.map((other) => (
                      <PieceTile
                        key={other._id}
                        product={other}
                        to={paths.sellProduct(other._id)}
                      />
                    ))}
                  </Tiles>
                  <CopyField label={t('Link to these pieces')} value={url} />
                </>
              )
            }
          </Loaded>
        </Sheet>
      )}
    </>
  );
}
