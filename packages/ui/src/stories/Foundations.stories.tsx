import { Button, Checkbox, Group, NativeSelect, SimpleGrid, Stack, TextInput } from '@mantine/core';
import { type ThemeName, themeStyles } from '@pallu/rules';
import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactElement } from 'react';
import * as icons from '../icons';
import tokenSheet from '../theme/tokens.css?raw';

export default {
  title: 'Foundations/Tokens',
  tags: ['!autodocs'],
  parameters: { controls: { disable: true } },
} satisfies Meta;

const ROLES = {
  ground: 'The page',
  well: 'Panels, and the place of a picture',
  hairline: 'Lines between things',
  field: 'Inside an input, and text on the accent',
  'field-border': 'The edge of an input',
  ink: 'Text',
  muted: 'Text that matters less',
  accent: 'The main action, and what is chosen',
  'accent-hover': 'The accent under a pointer',
  ornament: 'Borders and motifs, never text',
  footer: 'The footer',
  'on-footer': 'Text in the footer',
  good: 'Done, or paid',
  warning: 'Needs attention',
  error: 'Failed, or wrong',
  info: 'Under way',
};

type Globals = Record<string, unknown>;

/** By role: the style sheet's own values for a phone, under those of the toolbar's theme. */
function tokensOf({ theme, accent }: Globals): Record<string, string> {
  const declared = [...tokenSheet.matchAll(/(--pallu-[\w-]+): (.+);/g)].reverse();
  const all = {
    ...Object.fromEntries(declared.map(([, name = '', value = '']) => [name, value])),
    ...themeStyles(theme as ThemeName, accent as string),
  };
  return Object.fromEntries(
    Object.entries(all)
      .filter(([name]) => name.startsWith('--pallu-'))
      .map(([name, value]): [string, string] => [name.replace('--pallu-', ''), value])
      .sort(),
  );
}

function Downloads({ globals }: { globals: Globals }): ReactElement {
  const tokens = tokensOf(globals);
  const rules = Object.entries(tokens).map(([role, value]) => `  --pallu-${role}: ${value};\n`);
  const files = { json: JSON.stringify(tokens, null, 2), css: `:root {\n${rules.join('')}}\n` };
  return (
    <Group>
      {Object.entries(files).map(([kind, text]) => (
        <a
          key={kind}
          className="button outline"
          download={`pallu-${String(globals.theme)}.${kind}`}
          href={`data:text/plain,${encodeURIComponent(text)}`}
        >
          Download as {kind.toUpperCase()}
        </a>
      ))}
    </Group>
  );
}

/** A page with a sample of each token whose role matches. */
function samples(pattern: RegExp, sample: (value: string, role: string) => ReactElement): StoryObj {
  return {
    render: (_, { globals }) => (
      <Stack gap="lg">
        {Object.entries(tokensOf(globals))
          .filter(([role]) => pattern.test(role))
          .map(([role, value]) => (
            <div key={role}>
              <p>
                {role} <span className="muted small">{value}</span>
              </p>
              {sample(`var(--pallu-${role})`, role)}
            </div>
          ))}
        <Downloads globals={globals} />
      </Stack>
    ),
  };
}

export const Colour: StoryObj = {
  render: (_, { globals }) => (
    <Stack gap="xl">
      <SimpleGrid cols={{ base: 2, sm: 4 }}>
        {Object.entries(ROLES).map(([role, use]) => (
          <figure key={role}>
            <div
              style={{
                height: 72,
                background: `var(--pallu-${role})`,
                border: 'var(--pallu-rule)',
              }}
            />
            <figcaption>
              {role} <span className="muted">{tokensOf(globals)[role]}</span>
              <p className="muted small">{use}</p>
            </figcaption>
          </figure>
        ))}
      </SimpleGrid>
      <Downloads globals={globals} />
    </Stack>
  ),
};

export const Type = samples(/^(font|text)-/, (value, role) => (
  <p
    style={{
      font: role.startsWith('font') ? `1.25rem ${value}` : `500 ${value} var(--pallu-font-display)`,
    }}
  >
    Woven by hand, from ₹1,250. साड़ी, புடவை, చీర
  </p>
));

export const Spacing = samples(/^space-/, (width) => (
  <div style={{ width, height: 24, background: 'var(--pallu-ornament)' }} />
));

export const Corners = samples(/^radius/, (borderRadius) => (
  <div style={{ width: 72, height: 72, borderRadius, background: 'var(--pallu-ornament)' }} />
));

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
