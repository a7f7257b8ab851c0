import type { Meta, StoryObj } from '@storybook/react-vite';
import { inStorefront } from '../../../../.storybook/in-storefront.tsx';
import { SAMPLE_CATEGORIES } from '../../../../.storybook/samples.ts';
import { Hero } from './Hero.tsx';

export default {
  decorators: [inStorefront],
  component: Hero,
  args: {
    eyebrow: '100% Halal · Family owned',
    title: 'Fresh groceries, delivered to your door',
    categories: SAMPLE_CATEGORIES,
  },
} satisfies Meta<typeof Hero>;

type Story = StoryObj<typeof Hero>;

export const Loaded: Story = {};

export const Loading: Story = { args: { categories: undefined } };

export const EmptyShop: Story = { args: { categories: [] } };
