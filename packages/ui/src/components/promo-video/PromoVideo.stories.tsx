import type { Meta, StoryObj } from '@storybook/react-vite';
import { VIDEO } from '../../stories/fixtures';
import { PromoVideo } from './PromoVideo';

export default {
  title: 'Components/Content/PromoVideo',
  component: PromoVideo,
  args: { src: VIDEO, caption: 'Woven by hand, one piece at a time' },
} satisfies Meta<typeof PromoVideo>;

export const WithCaption: StoryObj<typeof PromoVideo> = {};
