import { t } from '@pallu/messages';
import { isColourOption } from '@pallu/rules';
import type { Form } from '@pallu/ui';
import { Card } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { MediaInput } from '../../../components/MediaInput';
import { optionsOf } from './combinations';
import { chosenOf, picturesOf, type ProductValues } from './values';

/** A picture for each colour that the shopper can choose. */
export function OptionPictureFields({
  draft,
}: {
  draft: Form<ProductValues>;
}): ReactElement | null {
  const optionPictures = picturesOf(draft.values);
  const colours = optionsOf(draft.values).find(({ name }) => isColourOption(name))?.values ?? [];

  function setPicture(value: string, image: string): void {
    draft.set((product) => ({
      optionPictures: [
        ...picturesOf(product).filter((each) => each.value !== value),
        ...(image ? [{ value, image }] : []),
      ],
      variants: product.variants.map((variant) => ({ ...variant, pictured: chosenOf(variant) })),
    }));
  }

  if (colours.length < 2) return null;
  return (
    <Card
      title={t('A picture for each colour')}
      description={t('Shown when the shopper chooses it.')}
    >
      {colours.map((colour) => (
        <MediaInput
          key={colour}
          kind="picture"
          label={t('Picture of {colour}', { colour })}
          url={optionPictures.find(({ value }) => value === colour)?.image ?? ''}
          onChange={(url) => setPicture(colour, url)}
        />
      ))}
    </Card>
  );
}
