import type { Meta, StoryObj } from '@storybook/react-vite';
import { useForm } from '../../hooks/use-form';
import { atWidth } from '../../stories/fixtures';
import { WishFields } from './WishFields';

const BLANK = { shopperNote: '', giftMessage: '' };

export default {
  title: 'Components/Forms/WishFields',
  decorators: [atWidth(480)],
  args: BLANK,
  render: function Render(values) {
    return <WishFields form={useForm(values)} />;
  },
} satisfies Meta<typeof BLANK>;

export const Folded: StoryObj = {};
export const Filled: StoryObj = { args: { giftMessage: 'Happy Pongal, Amma' } };
