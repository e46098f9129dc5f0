import { Button, TextInput } from '@mantine/core';
import { type ThemeName, themeStyles } from '@pallu/rules';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { AnnouncementBar } from '../components/announcement-bar/AnnouncementBar';
import { ProductCard } from '../components/product-card/ProductCard';
import { ProductGrid } from '../components/product-card/ProductGrid';
import { FormError } from '../components/states/States';
import { Tag } from '../components/tag/Tag';
import { TempleBorder } from '../components/temple-border/TempleBorder';
import { CLOTHS, plainLink, SAREE } from './fixtures';

export default {
  title: 'Foundations/Themes',
  tags: ['!autodocs'],
  render: () => (
    <div style={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 20 }}>
      <AnnouncementBar messages={['Free shipping on orders over ₹1,000']} />
      <h1>Silks for the wedding season</h1>
      <TempleBorder />
      <h2>New this week</h2>
      <ProductGrid>
        {CLOTHS.slice(0, 2).map((image) => (
          <ProductCard
            key={image}
            product={{ ...SAREE, image, listPrice: 16000 }}
            eyebrow="Silk"
            sizes="50vw"
            renderLink={plainLink}
          />
        ))}
      </ProductGrid>
      <p>
        {(['neutral', 'good', 'warning', 'bad', 'info'] as const).map((tone) => (
          <Tag key={tone} tone={tone}>
            {tone}
          </Tag>
        ))}
      </p>
      <TextInput
        label="Email"
        placeholder="name@example.com"
        description="For your order’s link."
      />
      <FormError message="Please enter a valid email address." />
      <Button>Place Order</Button>
      <Button variant="outline">Continue Shopping</Button>
    </div>
  ),
} satisfies Meta;

function inTheme(theme: ThemeName): StoryObj {
  return {
    globals: { theme, accent: '' },
    async play() {
      const accent = getComputedStyle(document.documentElement).getPropertyValue('--pallu-accent');
      await expect(accent).toBe(themeStyles(theme)['--pallu-accent']);
    },
  };
}

export const Madder = inTheme('madder');
export const Khadi = inTheme('khadi');
export const Gulal = inTheme('gulal');
export const Midnight = inTheme('midnight');
