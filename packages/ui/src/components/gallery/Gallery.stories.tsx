import type { Meta, StoryObj } from '@storybook/react-vite';
import { useDisclosure } from '@mantine/hooks';
import type { ComponentProps } from 'react';
import { expect, screen } from 'storybook/test';
import { CLOTHS, SAREE, VIDEO } from '../../stories/fixtures';
import { Gallery } from './Gallery';

function useEntry(): ComponentProps<typeof Gallery>['zoom'] {
  const [opened, { open, close }] = useDisclosure();
  return { opened, open, close };
}

export default {
  title: 'Components/Products/Gallery',
  component: Gallery,
  args: { name: SAREE.name, pictures: [...CLOTHS], sizes: '480px', video: VIDEO, still: false },
  render: function Render(args) {
    return (
      <div className="page slim">
        <Gallery {...args} zoom={useEntry()} film={useEntry()} />
      </div>
    );
  },
} satisfies Meta<typeof Gallery>;
type Story = StoryObj<typeof Gallery>;

export const WithVideo: Story = {};
export const OnePicture: Story = { args: { pictures: [CLOTHS[0]], video: '' } };
export const Zoomed: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: /^Zoom in/ }));
    const picture = await screen.findByRole('button', { name: 'Magnify' });
    await userEvent.click(picture);
    await expect(picture).toHaveAttribute('aria-pressed', 'true');
  },
};
