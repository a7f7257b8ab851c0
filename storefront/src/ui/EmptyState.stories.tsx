import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { inStorefront } from '../../../.storybook/in-storefront.tsx';
import { ShoppingBasket } from 'lucide-react';
import { EmptyState, LoadFailure } from './EmptyState.tsx';

export default {
  decorators: [inStorefront],
  component: EmptyState,
  args: {
    icon: ShoppingBasket,
    title: 'Your cart is empty',
    text: 'Start adding some delicious groceries!',
  },
} satisfies Meta<typeof EmptyState>;

type Story = StoryObj<typeof EmptyState>;

export const Empty: Story = {};

export const Failure: Story = {
  render: () => <LoadFailure title="Failed to load products." onRetry={fn()} />,
};
