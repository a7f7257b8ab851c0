import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { inStorefront } from '../../../.storybook/in-storefront.tsx';
import { SAMPLE_GOAT } from '../../../.storybook/samples.ts';
import WishFields from './WishFields.tsx';

export default {
  decorators: [inStorefront],
  component: WishFields,
  parameters: { width: 400 },
  args: { groups: SAMPLE_GOAT.option_groups, wishes: {}, onChange: fn() },
} satisfies Meta<typeof WishFields>;
type Story = StoryObj<typeof WishFields>;

export const Defaults: Story = {};
export const Chosen: Story = { args: { wishes: { choices: [2, 4], note: 'Small pieces' } } };
