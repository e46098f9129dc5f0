import { Button, Checkbox, Group, NativeSelect, SimpleGrid, Stack, TextInput } from '@mantine/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import * as icons from '../icons';
import { THEMES } from '../theme/theme';
import tokenSheet from '../theme/tokens.css?raw';

export default { title: 'Foundations', tags: ['!autodocs'] } satisfies Meta;

/** The tokens whose declaration matches, read from the style sheet that the apps use. */
function tokens(pattern: RegExp): [name: string, value: string][] {
  const declared = new Map<string, string>();
  for (const [line, name = '', value = ''] of tokenSheet.matchAll(/(--pallu-[\w-]+): (.+);/g)) {
    if (pattern.test(line) && !declared.has(name)) declared.set(name, value);
  }
  return [...declared];
}

export const Colour: StoryObj = {
  render: () => (
    <Stack gap="xl">
      <SimpleGrid cols={{ base: 2, sm: 4, md: 6 }}>
        {tokens(/: #/).map(([name, value]) => (
          <figure key={name}>
            <div style={{ height: 88, background: value, border: 'var(--pallu-rule)' }} />
            <figcaption>
              {name} <span className="muted">{value}</span>
            </figcaption>
          </figure>
        ))}
      </SimpleGrid>
      {Object.entries(THEMES.shop.colors ?? {}).map(([name, shades]) => (
        <figure key={name}>
          <figcaption className="eyebrow">Mantine: {name}</figcaption>
          <Group gap={0} grow>
            {shades?.map((shade) => (
              <div key={shade} title={shade} style={{ height: 40, background: shade }} />
            ))}
          </Group>
        </figure>
      ))}
    </Stack>
  ),
};

export const Type: StoryObj = {
  render: () => (
    <Stack gap="lg">
      {tokens(/^--pallu-text-/).map(([name]) => (
        <div key={name}>
          <p className="muted">{name}</p>
          <p style={{ font: `500 var(${name})/1.15 var(--pallu-font-display)` }}>
            Woven by hand, from ₹1,250
          </p>
        </div>
      ))}
      <p>Text is Hind at 16 px. बनारसी साड़ी. காஞ்சிபுரம் பட்டு.</p>
      <p className="eyebrow">.eyebrow, for navigation and labels</p>
      <p className="figures">.figures, for prices: ₹1,11,111.00 and ₹8,88,888.00</p>
      <p className="muted">.muted, for what matters less</p>
    </Stack>
  ),
};

export const Spacing: StoryObj = {
  render: () => (
    <Stack>
      <p>These grow at 768 and 1024 px. Resize the window to see them change.</p>
      {tokens(/^--pallu-space-/).map(([name]) => (
        <Group key={name}>
          <div style={{ width: `var(${name})`, height: 24, background: 'var(--pallu-ornament)' }} />
          {name}
        </Group>
      ))}
    </Stack>
  ),
};

export const Icons: StoryObj = {
  render: () => (
    <SimpleGrid cols={{ base: 1, sm: 3, md: 5 }}>
      {Object.entries(icons).map(([name, Icon]) => (
        <Group key={name} wrap="nowrap">
          <Icon /> {name}
        </Group>
      ))}
    </SimpleGrid>
  ),
};

export const Controls: StoryObj = {
  render: () => (
    <Stack maw={480}>
      <Group>
        <Button>Add to Cart</Button>
        <Button variant="outline">View Details</Button>
        <Button loading>Subscribe</Button>
        <Button disabled>Out of Stock</Button>
      </Group>
      <TextInput label="Email" description="For the order's confirmation." />
      <TextInput label="PIN code" defaultValue="012345" error="Enter a six-digit PIN code." />
      <NativeSelect label="State" data={['Karnataka', 'Kerala', 'Ladakh']} />
      <Checkbox label="Hide sold pieces" />
    </Stack>
  ),
};
