import { Button, Container, Grid, Group, Paper, Stack, TextInput } from '@mantine/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactElement, ReactNode } from 'react';
import { fn } from 'storybook/test';
import * as ui from '../index';
import { CLOTHS, DESKTOP, LONG_NAME, PHONE, plainLink, SAREE } from './fixtures';

/** How the storefront puts the components together, with made-up products. */
export default {
  title: 'Compositions/Storefront',
  tags: ['!autodocs'],
  parameters: { layout: 'fullscreen' },
} satisfies Meta;

const PRODUCTS = [
  SAREE,
  {
    ...SAREE,
    name: 'Peacock Blue Banarasi Saree',
    image: CLOTHS[1],
    price: 12400,
    listPrice: 15500,
  },
  { ...SAREE, name: LONG_NAME, image: CLOTHS[2], price: 125000 },
  { ...SAREE, name: 'Indigo Dabu Cotton', image: CLOTHS[1], unit: 'metre' as const, price: 349 },
  { ...SAREE, name: 'बनारसी कतान रेशमी साड़ी', image: CLOTHS[2] },
  { ...SAREE, name: 'காஞ்சிபுரம் பட்டுப் புடவை', stock: 0 },
];
const TOTALS = { subtotal: 14650, discount: 0, shipping: 0, tax: 697.62, total: 14650 };

function Frame({ title, children }: { title?: string; children: ReactNode }): ReactElement {
  return (
    <>
      <ui.AnnouncementBar messages={['Free shipping on orders over ₹1,000']} />
      <Group
        component="header"
        justify="space-between"
        px="xs"
        h={64}
        style={{ borderBottom: 'var(--pallu-rule)' }}
      >
        <ui.IconButton label="Menu">
          <ui.IconMenu2 />
        </ui.IconButton>
        <span style={{ font: '500 1.75rem var(--pallu-font-display)' }}>Pallu</span>
        <ui.IconButton label="Cart" count={1}>
          <ui.IconShoppingBag />
        </ui.IconButton>
      </Group>
      <Container
        component="main"
        size="var(--pallu-page-width)"
        px="var(--pallu-space-edge)"
        py="xl"
      >
        <Stack gap="xl">
          {title && <h1 style={{ textAlign: 'center' }}>{title}</h1>}
          {children}
        </Stack>
      </Container>
      <ui.TempleBorder />
    </>
  );
}

function Columns({ children: [main, side] }: { children: [ReactNode, ReactNode] }): ReactElement {
  return (
    <Grid gap="xl">
      <Grid.Col span={{ base: 12, sm: 7 }}>{main}</Grid.Col>
      <Grid.Col span={{ base: 12, sm: 5 }}>{side}</Grid.Col>
    </Grid>
  );
}

function Summary(): ReactElement {
  return (
    <Paper bg="var(--pallu-well)" p="lg">
      <Stack>
        <ui.LineItem
          compact
          image={SAREE.image}
          name={SAREE.name}
          notes={['+ Fall and pico, ₹150.00']}
          amount="₹14,650.00"
        />
        <ui.OrderSummary totals={TOTALS} taxIncluded />
      </Stack>
    </Paper>
  );
}

function Listing(): ReactElement {
  return (
    <Frame title="Silk Fabrics">
      <ui.Swatches
        colours={['red', 'teal', 'yellow', 'green', 'ivory']}
        chosen={undefined}
        onChoose={fn()}
      />
      <h2 className="visually-hidden">Products</h2>
      <ui.ProductGrid>
        {PRODUCTS.map((product) => (
          <ui.ProductCard
            key={product.name}
            product={product}
            eyebrow="Silk"
            sizes="25vw"
            renderLink={plainLink}
            onToggleWish={fn()}
          />
        ))}
      </ui.ProductGrid>
      <ui.Pagination page={1} pageCount={3} onChange={fn()} />
    </Frame>
  );
}

function Product(): ReactElement {
  return (
    <Frame>
      <Columns>
        <ui.Picture src={SAREE.image} alt={SAREE.name} sizes="50vw" />
        <Stack>
          <h1>{SAREE.name}</h1>
          <ui.Price amount={SAREE.price} listPrice={18000} />
          <ui.Choice
            type="checkbox"
            label="Fall and pico"
            aside="+ ₹150.00"
            checked
            onChange={fn()}
          />
          <Group>
            <ui.QuantityStepper label="Quantity to buy" value={1} max={3} onChange={fn()} />
            <Button flex={1}>Add to Cart</Button>
          </Group>
          <ui.Facts
            facts={{ Fabric: 'Mulberry silk', Length: '5.5 metres', 'Blouse piece': 'Included' }}
          />
          <ui.Tabs
            label="About this piece"
            panels={{ Description: 'Woven on a pit loom.', Care: 'Dry clean only.' }}
          />
        </Stack>
      </Columns>
    </Frame>
  );
}

function Checkout(): ReactElement {
  const form = ui.useForm({
    email: '',
    phone: '',
    country: 'IN',
    line1: '',
    line2: '',
    pincode: '',
    city: '',
    state: '',
  });
  return (
    <Frame title="Checkout">
      <Columns>
        <Stack>
          <TextInput label="Email" {...form.field('email')} />
          <ui.PhoneField label="Phone" {...form.field('phone')} />
          <ui.AddressFields form={form} />
          <ui.Choice type="radio" label="Cash on delivery" checked onChange={fn()} />
          <Button>Place Order</Button>
        </Stack>
        <Summary />
      </Columns>
    </Frame>
  );
}

function Order(): ReactElement {
  return (
    <Frame title="Your order is on its way">
      <Columns>
        <Stack gap="xl">
          <ui.Steps
            label="Progress"
            steps={['Processing', 'Packed', 'In transit', 'Delivered']}
            reached={2}
          />
          <ui.Facts facts={{ Courier: 'India Post', Payment: 'Paid online' }} />
        </Stack>
        <Summary />
      </Columns>
    </Frame>
  );
}

export const ListingOnAPhone: StoryObj = { render: Listing, globals: PHONE };
export const ListingOnADesktop: StoryObj = { render: Listing, globals: DESKTOP };
export const ProductOnAPhone: StoryObj = { render: Product, globals: PHONE };
export const ProductOnADesktop: StoryObj = { render: Product, globals: DESKTOP };
export const CheckoutOnAPhone: StoryObj = { render: Checkout, globals: PHONE };
export const CheckoutOnADesktop: StoryObj = { render: Checkout, globals: DESKTOP };
export const OrderOnAPhone: StoryObj = { render: Order, globals: PHONE };
export const OrderOnADesktop: StoryObj = { render: Order, globals: DESKTOP };
