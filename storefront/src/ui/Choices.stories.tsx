import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { inStorefront } from '../../../.storybook/in-storefront.tsx';
import { Choices } from './Choices.tsx';

export default {
  decorators: [inStorefront],
  component: Choices,
  parameters: { width: 420 },
  args: {
    legend: 'Time',
    value: 2,
    onChange: fn(),
    choices: [
      { value: 1, label: 'Morning', note: 'Full', disabled: true },
      { value: 2, label: 'Noon' },
      { value: 3, label: 'Evening' },
    ],
  },
} satisfies Meta<typeof Choices>;

type Story = StoryObj<typeof Choices>;

export const Rows: Story = {
  async play({ canvas, userEvent, args }) {
    await userEvent.click(await canvas.findByText('Evening', {}, { timeout: 10_000 }));
    await expect(args.onChange).toHaveBeenCalledWith(3);
  },
};

export const Compact: Story = {
  args: { compact: true, choices: ['Mon', 'Tue', 'Wed'].map((label, value) => ({ value, label })) },
};
