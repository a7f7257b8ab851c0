import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { inStorefront } from '../../../.storybook/in-storefront.tsx';
import { Stepper } from './Stepper.tsx';

export default {
  decorators: [inStorefront],
  component: Stepper,
  parameters: { width: 220 },
  args: { name: 'Clementines', value: 2, max: 5, onChange: fn() },
} satisfies Meta<typeof Stepper>;

type Story = StoryObj<typeof Stepper>;

export const Usual: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.tripleClick(canvas.getByRole('textbox'));
    await userEvent.keyboard('9');
    await expect(args.onChange).toHaveBeenLastCalledWith(5);
  },
};

export const AtOne: Story = { args: { value: 1 } };

export const AtTheMost: Story = { args: { value: 5 } };

export const OnACard: Story = { args: { value: 1, removes: true } };
