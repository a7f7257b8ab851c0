import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { inStorefront } from '../../../.storybook/in-storefront.tsx';
import { Button, ButtonLink, ButtonRow } from './Button.tsx';

export default {
  decorators: [inStorefront],
  component: Button,
  args: { children: 'Add to Cart', onClick: fn() },
} satisfies Meta<typeof Button>;

type Story = StoryObj<typeof Button>;

export const Primary: Story = {};

export const Secondary: Story = { args: { tone: 'secondary' } };

export const Accent: Story = { args: { tone: 'accent' } };

export const Quiet: Story = { args: { tone: 'quiet' } };

export const Wide: Story = { args: { wide: true } };

export const Disabled: Story = {
  args: { disabled: true },
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button'));
    await expect(args.onClick).not.toHaveBeenCalled();
  },
};

export const Links: Story = {
  render: () => (
    <ButtonRow>
      <ButtonLink to="/shop">Buy Now</ButtonLink>
      <ButtonLink tone="secondary" to="/contact">
        Contact Us
      </ButtonLink>
    </ButtonRow>
  ),
};
