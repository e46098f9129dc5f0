import type { Meta, StoryObj } from '@storybook/react-vite';
import { Facts } from './Facts';

export default { title: 'Components/Orders/Facts', component: Facts } satisfies Meta<typeof Facts>;

export const WithOneUnknown: StoryObj<typeof Facts> = {
  args: { facts: { Fabric: 'Mulberry silk', Length: '5.5 m', Width: '', Care: 'Dry clean only' } },
};
