import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { RichText } from './RichText';

export default { title: 'Components/Content/RichText', component: RichText } satisfies Meta<
  typeof RichText
>;

type Story = StoryObj<typeof RichText>;

export const Page: Story = {
  args: {
    renderLink: ({ to, children, className }) => (
      <a href={to} className={className}>
        {children}
      </a>
    ),
    blocks: [
      { type: 'heading', text: 'Caring for silk', url: '' },
      {
        type: 'text',
        text: 'See [our silks](/fabrics/silk), or https://example.com/care.',
        url: '',
      },
      {
        type: 'list',
        text: 'Air it twice a year\n<b>Text</b> stays [text](javascript:alert)',
        url: '',
      },
      { type: 'button', text: 'Shop now', url: '/shop' },
    ],
  },
  async play({ canvas }) {
    await expect(canvas.getAllByRole('link').map((link) => link.getAttribute('href'))).toEqual([
      '/fabrics/silk',
      'https://example.com/care',
      '/shop',
    ]);
    await expect(canvas.getByText('<b>Text</b> stays [text](javascript:alert)')).toBeVisible();
  },
};
