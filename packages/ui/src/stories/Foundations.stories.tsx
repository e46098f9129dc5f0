import { Button, Checkbox, Group, NativeSelect, SimpleGrid, Stack, TextInput } from '@mantine/core';
import { type ThemeName, themeStyles } from '@pallu/rules';
import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactElement } from 'react';
import * as icons from '../icons';
import officeSheet from '../office/office.css?raw';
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
  'admin-ground': 'Behind the cards',
  'admin-paper': 'A card',
  'admin-chosen': 'A chosen row or tab',
};

type Globals = Record<string, unknown>;

const OFFICE = 'back-office';

/** A sheet's first value for each token, which is the one for a phone. */
function declaredIn(sheet: string): Record<string, string> {
  const declared = [...sheet.matchAll(/(--(?:pallu|admin)-[\w-]+): (.+);/g)].reverse();
  return Object.fromEntries(declared.map(([, name = '', value = '']) => [name, value]));
}

function tokensOf({ theme, accent }: Globals): [name: string, value: string][] {
  const own =
    theme === OFFICE ? declaredIn(officeSheet) : themeStyles(theme as ThemeName, accent as string);
  return Object.entries({ ...declaredIn(tokenSheet), ...own }).filter(([name]) =>
    name.startsWith('--'),
  );
}

const roleOf = (name: string): string => name.replace(/^--(pallu-)?/, '');

function Downloads({ globals }: { globals: Globals }): ReactElement {
  const tokens = tokensOf(globals);
  const rules = tokens.map(([name, value]) => `  ${name}: ${value};\n`);
  const byRole = Object.fromEntries(tokens.map(([name, value]) => [roleOf(name), value]));
  const files = { json: JSON.stringify(byRole, null, 2), css: `:root {\n${rules.join('')}}\n` };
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
        {tokensOf(globals)
          .filter(([name]) => pattern.test(roleOf(name)))
          .map(([name, value]) => (
            <div key={name}>
              <p>
                {roleOf(name)} <span className="muted small">{value}</span>
              </p>
              {sample(`var(${name})`, roleOf(name))}
            </div>
          ))}
        <Downloads globals={globals} />
      </Stack>
    ),
  };
}

function Colours({ globals }: { globals: Globals }): ReactElement {
  const tokens = new Map(tokensOf(globals).map(([name, value]) => [roleOf(name), value]));
  return (
    <Stack gap="xl">
      <SimpleGrid cols={{ base: 2, sm: 4 }}>
        {Object.entries(ROLES)
          .filter(([role]) => tokens.has(role))
          .map(([role, use]) => (
            <figure key={role}>
              <div
                style={{ height: 72, background: tokens.get(role), border: 'var(--pallu-rule)' }}
              />
              <figcaption>
                {role} <span className="muted">{tokens.get(role)}</span>
                <p className="muted small">{use}</p>
              </figcaption>
            </figure>
          ))}
      </SimpleGrid>
      <Downloads globals={globals} />
    </Stack>
  );
}

export const Colour: StoryObj = { render: (_, { globals }) => <Colours globals={globals} /> };
export const BackOfficeColour: StoryObj = { render: () => <Colours globals={{ theme: OFFICE }} /> };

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
