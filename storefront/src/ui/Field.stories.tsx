import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { inStorefront } from '../../../.storybook/in-storefront.tsx';
import { ARABIC } from '../../../.storybook/samples.ts';
import { Field } from './Field.tsx';

export default {
  decorators: [inStorefront],
  component: Field,
  parameters: { width: 380 },
  args: { label: 'Full Name', required: true },
} satisfies Meta<typeof Field>;

type Story = StoryObj<typeof Field>;

export const Empty: Story = {};

export const WithHint: Story = { args: { hint: 'As on your door.' } };

export const WithError: Story = {
  args: { error: 'Full name is required' },
  async play({ canvas }) {
    await expect(canvas.getByRole('textbox')).toHaveAccessibleDescription('Full name is required');
  },
};

export const SeveralLines: Story = { args: { label: 'Delivery Address', rows: 3 } };

export const Arabic: Story = { args: { defaultValue: ARABIC.name } };
