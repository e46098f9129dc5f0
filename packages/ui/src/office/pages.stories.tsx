import { Button, NativeSelect } from '@mantine/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { ActionBar, Beside, Card, Figures, Fold, LinkTabs, Notice, Page, PageFrame } from '.';

/** A screen is one Page of Cards, with what she came for at the top. */
export default { title: 'Back office kit/Pages' } satisfies Meta;

const TABS = ['Orders', 'Money', 'Messages'].map((label) => ({ label, to: `#${label}` }));

/** One title and one main action. Put seldom-used buttons in `rare`, and the other pages of the same place in LinkTabs. */
export const WholePage: StoryObj<typeof Page> = {
  args: { title: 'Orders', description: '6 to pack', narrow: false },
  render: (args) => (
    <PageFrame value={{ tabs: <LinkTabs label="Orders" tabs={TABS} current="#Orders" /> }}>
      <Page
        {...args}
        actions={<Button>New order</Button>}
        rare={<Button variant="default">Download</Button>}
      >
        <Card>The page’s content.</Card>
      </Page>
    </PageFrame>
  ),
};

/** A Card holds one subject. Do not put one card inside another. */
export const TitledCard: StoryObj<typeof Card> = {
  args: { title: 'Delivery', description: 'Where the parcel goes', children: '1 Demo Street' },
  render: (args) => <Card {...args} />,
};

/** Figures are for two to four amounts, with the chief one first. */
export const HeadlineFigures: StoryObj<typeof Figures> = {
  args: {
    figures: {
      Sales: { value: '₹42,300', tone: 'good', note: '9 orders' },
      'COD pending': { value: '₹8,150', tone: 'warning', to: '#money' },
      Refunds: '₹0',
    },
  },
  render: (args) => <Figures {...args} />,
};

/** A Notice is what she should know before going on. It stays, unlike a toast. */
export const Warning: StoryObj<typeof Notice> = {
  args: { tone: 'warning', children: 'This order is not paid yet.' },
  argTypes: { tone: { control: 'radio', options: ['info', 'good', 'warning', 'bad'] } },
  render: (args) => <Notice {...args} />,
};

/** A Fold hides what most sellers can skip. Never fold a field that must be filled in. */
export const Folded: StoryObj<typeof Fold> = {
  args: { title: 'Tax', note: 'GST rate', used: false },
  render: (args) => (
    <Fold {...args}>
      <NativeSelect label="GST rate" data={['5%', '18%']} />
    </Fold>
  ),
};

/** The ActionBar keeps a long page's main button under her thumb, with the reason if it failed. */
export const MainButtons: StoryObj<typeof ActionBar> = {
  parameters: { docs: { story: { inline: false, height: '160px' } } },
  args: { note: 'Not saved yet', failure: '' },
  render: (args) => (
    <ActionBar {...args}>
      <Button>Save</Button>
    </ActionBar>
  ),
};

/** From 1360 px, Beside keeps the list next to the item that is open. */
export const ListBeside: StoryObj = {
  render: () => (
    <Beside label="Orders" list={<Card>The list</Card>}>
      <Card>The open order</Card>
    </Beside>
  ),
};
