import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { inStorefront } from '../../../.storybook/in-storefront.tsx';
import { toast, Toasts } from './Toasts.tsx';

export default {
  decorators: [inStorefront],
  component: Toasts,
  beforeEach: () => toast.remove(),
} satisfies Meta<typeof Toasts>;

type Story = StoryObj<typeof Toasts>;

export const Success: Story = {
  async play({ canvas }) {
    toast.success('Successfully added to cart!', { duration: Infinity });
    const shown = await canvas.findByText('Successfully added to cart!');
    await waitFor(() => expect(getComputedStyle(shown.parentElement!).opacity).toBe('1'), {
      timeout: 10_000,
    });
  },
};

export const Failure: Story = {
  async play({ canvas }) {
    toast.error('Failed to update profile.', { duration: Infinity });
    const shown = await canvas.findByText('Failed to update profile.');
    await waitFor(() => expect(getComputedStyle(shown.parentElement!).opacity).toBe('1'), {
      timeout: 10_000,
    });
  },
};
