import { NativeSelect } from '@mantine/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import {
  Card,
  Filters,
  Row,
  RowButtons,
  Rows,
  SearchBox,
  StockLevel,
  Tile,
  Tiles,
  WorkLine,
  WorkLines,
} from '.';
import { IconPackage, IconRefresh } from '../icons';
import { CLOTHS, SAREE } from '../stories/fixtures';

/** She knows her pieces by sight, so a list leads with the picture, and then the money. */
export default { title: 'Back office kit/Lists' } satisfies Meta;

/** Rows are for reading and comparing. A whole row is a link, or else it has RowButtons. */
export const OfRows: StoryObj<typeof Row> = {
  args: { title: SAREE.name, aside: '₹14,500' },
  render: (args) => (
    <Card>
      <Rows>
        {[12, 1, 0].map((stock, index) => (
          <Row key={stock} {...args} picture={CLOTHS[index]} to="#product">
            <StockLevel product={{ ...SAREE, stock }} />
          </Row>
        ))}
        <Row
          title="Fall and pico"
          aside={<RowButtons name="Fall and pico" onEdit={fn()} onRemove={fn()} />}
        />
      </Rows>
    </Card>
  ),
};

/** Tiles are for choosing a piece quickly, as in a sale. One that cannot be sold stays in its place. */
export const OfTiles: StoryObj<typeof Tile> = {
  args: { title: SAREE.name, children: '₹14,500' },
  render: (args) => (
    <Tiles>
      {CLOTHS.map((picture, index) => (
        <Tile key={picture} {...args} picture={picture} onChoose={index < 2 ? fn() : undefined} />
      ))}
    </Tiles>
  ),
};

/** In a live, a piece is known by its number. */
export const OfNumberedTiles: StoryObj<typeof Tile> = {
  ...OfTiles,
  args: { ...OfTiles.args, number: 12 },
};

/** A WorkLine is one kind of waiting work, with its count. Leave it out when there is none. */
export const OfWork: StoryObj<typeof WorkLine> = {
  args: { count: '6', children: 'to pack', action: 'Pack', tone: 'info' },
  argTypes: { tone: { control: 'radio', options: ['info', 'good', 'warning', 'bad'] } },
  render: (args) => (
    <WorkLines label="Waiting">
      <WorkLine {...args} icon={IconPackage} to="#pack" />
      <WorkLine icon={IconRefresh} tone="bad" count="1" action="Refund" to="#refund">
        refund to make
      </WorkLine>
    </WorkLines>
  ),
};

/** The SearchBox is always in view. On a phone, Filters keeps the other fields behind a button. */
export const Narrowed: StoryObj<typeof SearchBox> = {
  args: { placeholder: 'Search products', value: '', onSearch: fn() },
  render: (args) => (
    <Filters search={<SearchBox {...args} />} inUse={1}>
      <NativeSelect label="Category" data={['Silk', 'Cotton']} />
    </Filters>
  ),
  async play({ args, canvas, userEvent }) {
    await userEvent.type(canvas.getByRole('searchbox'), ' kota {Enter}');
    await expect(args.onSearch).toHaveBeenLastCalledWith('kota');
  },
};
