import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { CLOTHS } from '../../stories/fixtures';
import { Picture } from '../picture/Picture';
import { Carousel } from './Carousel';

const meta = {
  title: 'Components/Content/Carousel',
  component: Carousel,
  args: {
    subject: 'banners',
    interval: 3000,
    slides: CLOTHS.map((src) => (
      <Picture key={src} src={src} alt="" sizes="100vw" ratio="21 / 9" />
    )),
  },
} satisfies Meta<typeof Carousel>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Rotating: Story = {};
export const OneSlide: Story = { args: { slides: meta.args.slides.slice(0, 1) } };

export const SlideChosen: Story = {
  args: { interval: 3_600_000 },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Slide 3 of 3' }));
    await expect(canvas.getByRole('button', { current: true })).toHaveAccessibleName(
      'Slide 3 of 3',
    );
  },
};
