import { colourLabel, COLOURS, swatchOf } from '@pallu/rules';
import { ColorSwatch } from '@mantine/core';
import { t } from '@pallu/messages';
import { Choices, Fold } from '@pallu/ui/office';
import type { ReactElement } from 'react';

interface ColourFieldsProps {
  colours: string[];
  onChange: (colours: string[]) => void;
}

export function ColourFields({ colours, onChange }: ColourFieldsProps): ReactElement {
  const names = new Set([...COLOURS.map(({ name }) => name), ...colours]);
  const options = [...names].map((name) => ({
    value: name,
    label: (
      <>
        <ColorSwatch component="span" size={14} color={swatchOf(name) ?? 'transparent'} />{' '}
        {colourLabel(name)}
      </>
    ),
  }));

  return (
    <Fold
      title={t('Colours')}
      note={colours.map(colourLabel).join(', ') || t('Read from the picture')}
    >
      <p className="muted small">
        {t(
          'Shoppers filter and search by these. With none chosen, they are read from the main picture.',
        )}
      </p>
      <Choices
        label={
          colours.length > 0
            ? t('Main colour first: {colours}', { colours: colours.map(colourLabel) })
            : t('Main colour first')
        }
        options={options}
        values={colours}
        onChange={onChange}
      />
    </Fold>
  );
}
