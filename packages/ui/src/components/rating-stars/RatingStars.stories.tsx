import type { Meta, StoryObj } from '@storybook/react-vite';
import { RatingStars } from './RatingStars';

const meta = {
  title: 'Components/Products/RatingStars',
  component: RatingStars,
  args: { rating: 4.3, reviews: 12 },
} satisfies Meta<typeof RatingStars>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Rated: Story = {};
export const OneReview: Story = { args: { rating: 5, reviews: 1 } };
export const NoReviews: Story = { args: { rating: 0, reviews: 0 } };
