import { colourLabel, COLOURS, swatchOf } from '@pallu/rules';
import { ColorSwatch } from '@mantine/core';
import type { ReactElement } from 'react';
import { Choices } from '../../../components/Choices';
import { Fold } from '../../../components/Fold';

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
    <Fold title="Colours" note={colours.map(colourLabel).join(', ') || 'Read from the picture'}>
      <p className="muted small">
        Shoppers filter and search by these. With none chosen, they are read from the main picture.
      </p>
      <Choices
        label={
          colours.length > 0 ? `Main colour first: ${colours.join(', ')}` : 'Main colour first'
        }
        options={options}
        values={colours}
        onChange={onChange}
      />
    </Fold>
  );
}
