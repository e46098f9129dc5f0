import { Button, Group, Paper, SimpleGrid, Stack, Table, TextInput } from '@mantine/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactElement } from 'react';
import { fn } from 'storybook/test';
import * as ui from '../index';
import { CLOTHS, DESKTOP, LONG_NAME, PHONE, SAREE } from './fixtures';

/** The same components in the back office's denser theme, with made-up products and orders. */
export default {
  title: 'Compositions/Back office',
  tags: ['!autodocs'],
  globals: { variant: 'admin' },
} satisfies Meta;

const ROWS = [
  { name: SAREE.name, image: CLOTHS[0], price: 14500, stock: 6 },
  { name: LONG_NAME, image: CLOTHS[1], price: 125000, stock: 1 },
  { name: 'काञ्चीपुरम साड़ी', image: '', price: 2450, stock: 0 },
];

function ProductTable(): ReactElement {
  return (
    <Table visibleFrom="sm">
      <Table.Thead>
        <Table.Tr>
          {['Image', 'Name', 'Price', 'Stock'].map((heading) => (
            <Table.Th key={heading}>{heading}</Table.Th>
          ))}
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {ROWS.map(({ name, image, price, stock }) => (
          <Table.Tr key={name}>
            <Table.Td w={64}>
              <ui.Picture src={image} alt="" sizes="44px" />
            </Table.Td>
            <Table.Td>{name}</Table.Td>
            <Table.Td>
              <ui.Price amount={price} />
            </Table.Td>
            <Table.Td>
              {stock} <ui.StockTag stock={stock} />
            </Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}

function Products(): ReactElement {
  return (
    <Stack component="main">
      <Group justify="space-between">
        <h1>Product Management</h1>
        <Button>Add Product</Button>
      </Group>
      <TextInput
        aria-label="Search"
        placeholder="Search for a product..."
        leftSection={<ui.IconSearch size={18} />}
      />
      <ProductTable />
      {ROWS.map(({ name, image, stock }) => (
        <Paper key={name} hiddenFrom="sm" withBorder p="sm">
          <ui.LineItem compact image={image} name={name} notes={[`${stock} in stock`]} amount="">
            <ui.StockTag stock={stock} />
          </ui.LineItem>
        </Paper>
      ))}
      <ui.Pagination page={2} pageCount={12} onChange={fn()} />
    </Stack>
  );
}

function Order(): ReactElement {
  return (
    <Stack component="main">
      <Group>
        <h1>Order 1042</h1>
        <ui.Tag tone="warning">Processing</ui.Tag>
        <ui.Tag tone="good">Paid</ui.Tag>
      </Group>
      <SimpleGrid cols={{ base: 1, sm: 2 }}>
        <Paper component={Stack} withBorder p="md">
          <ui.LineItem
            compact
            image={SAREE.image}
            name={SAREE.name}
            notes={['1 × ₹14,500.00']}
            amount="₹14,500.00"
          />
          <ui.OrderSummary
            totals={{ subtotal: 14500, discount: 0, shipping: 0, tax: 690.48, total: 14500 }}
            taxIncluded
          />
        </Paper>
        <Paper component={Stack} withBorder p="md">
          <ui.Facts
            facts={{
              Customer: 'Demo Shopper',
              Address: '1 Demo Street\nBengaluru, Karnataka 560001',
            }}
          />
          <Group>
            <Button>Mark as packed</Button>
            <Button variant="outline">Print</Button>
          </Group>
        </Paper>
      </SimpleGrid>
    </Stack>
  );
}

export const ProductsOnAPhone: StoryObj = { render: Products, globals: PHONE };
export const ProductsOnADesktop: StoryObj = { render: Products, globals: DESKTOP };
export const OrderOnAPhone: StoryObj = { render: Order, globals: PHONE };
export const OrderOnADesktop: StoryObj = { render: Order, globals: DESKTOP };
