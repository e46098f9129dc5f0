import { Button, Group } from '@mantine/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { toast } from 'react-hot-toast/headless';

// The theme's provider draws the toaster itself.
export default { title: 'Components/Toaster', tags: ['!autodocs'] } satisfies Meta;

export const ThreeAtMost: StoryObj = {
  render: () => (
    <Group>
      <Button onClick={() => toast.success('Added to cart')}>Success</Button>
      <Button onClick={() => toast.error('Out of Stock!')}>Error</Button>
      <Button onClick={() => toast('Press Alt+T to reach these')}>Plain</Button>
    </Group>
  ),
};
