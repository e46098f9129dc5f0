import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { SizeTable } from './SizeTable';

export default { title: 'Components/Products/SizeTable', component: SizeTable } satisfies Meta<
  typeof SizeTable
>;

type Story = StoryObj<typeof SizeTable>;

export const InInches: Story = {
  args: {
    note: 'Body measurements.',
    inInches: true,
    rows: [
      ['Size', 'Bust', 'Fit'],
      ['S', '34-36', 'Close'],
      ['M', '36.5', 'Easy'],
    ],
  },
  async play({ canvas }) {
    await expect(canvas.getAllByText(/cm$/).map(({ textContent }) => textContent)).toEqual([
      '86-91 cm',
      '93 cm',
    ]);
  },
};
