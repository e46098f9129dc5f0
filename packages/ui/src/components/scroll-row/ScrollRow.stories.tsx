import type { Meta, StoryObj } from '@storybook/react-vite';
import { CLOTHS } from '../../stories/fixtures';
import { Picture } from '../picture/Picture';
import { ScrollRow } from './ScrollRow';

const meta = {
  title: 'Components/Navigation/ScrollRow',
  component: ScrollRow,
  args: {
    title: 'You may also like',
    children: [...CLOTHS, ...CLOTHS].map((src, index) => (
      <a key={index} href="#product">
        <Picture src={src} alt="A saree" sizes="280px" />
      </a>
    )),
  },
} satisfies Meta<typeof ScrollRow>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Overflowing: Story = {};
export const OneCard: Story = { args: { children: meta.args.children.slice(0, 1) } };
