import { Button, Group } from '@mantine/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { toast } from 'react-hot-toast/headless';
import { expect } from 'storybook/test';

// The theme's provider draws the toaster itself.
export default { title: 'Components/Feedback/Toaster', tags: ['!autodocs'] } satisfies Meta;

export const ThreeAtMost: StoryObj = {
  render: () => (
    <Group>
      <Button onClick={() => toast.success('Added to cart')}>Success</Button>
      <Button onClick={() => toast.error('Out of Stock!')}>Error</Button>
      <Button onClick={() => toast('Press Alt+T to reach these')}>Plain</Button>
    </Group>
  ),
};

export const ReachedByHotkey: StoryObj = {
  ...ThreeAtMost,
  async play({ canvas, userEvent }) {
    toast.remove();
    for (const number of [1, 2, 3, 4]) toast(`Message ${number}`, { duration: Infinity });
    const shown = await canvas.findAllByRole('status');
    await expect(shown.map(({ textContent }) => textContent)).toEqual([
      'Message 4',
      'Message 3',
      'Message 2',
    ]);
    await userEvent.keyboard('{Alt>}t{/Alt}');
    await expect(canvas.getByRole('region')).toHaveFocus();
    toast.remove();
  },
};
