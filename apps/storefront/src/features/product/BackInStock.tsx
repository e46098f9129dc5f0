import { t } from '@pallu/messages';
import type { Product } from '@pallu/sdk';
import type { ReactElement } from 'react';
import { TellMe } from '../../components/TellMe';

/** Shown for a piece that is sold or held, and for one with a sold-out size. */
export function BackInStock({ product }: { product: Product }): ReactElement | null {
  const { _id, variants, optionName } = product;
  const soldOut = variants.filter(({ stock }) => stock === 0);
  if (soldOut.length === 0) return null;
  const label =
    soldOut.length < variants.length
      ? t('Tell Me When My {option} Is Back', { option: optionName || t('Option') })
      : t('Tell Me When It Is Back');
  return (
    <TellMe
      key={_id}
      label={label}
      wanted={{ productId: _id }}
      choices={variants.length > 1 ? soldOut : []}
    />
  );
}
