import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { Swatches } from '../swatches/Swatches';
import FilterSheet from './FilterSheet';

export default {
  title: 'Components/Navigation/FilterSheet',
  component: FilterSheet,
  parameters: { docs: { story: { inline: false, height: '320px' } } },
  args: {
    total: 12,
    onClosed: fn(),
    children: <Swatches colours={['red', 'teal', 'green']} chosen="teal" onChoose={fn()} />,
  },
} satisfies Meta<typeof FilterSheet>;

export const Open: StoryObj<typeof FilterSheet> = {
  async play() {
    await expect(await screen.findByRole('dialog')).toHaveTextContent('12');
  },
};
