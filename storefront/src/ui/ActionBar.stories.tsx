import type { Meta, StoryObj } from '@storybook/react-vite';
import { inStorefront } from '../../../.storybook/in-storefront.tsx';
import { Button } from './Button.tsx';
import { ActionBar } from './ActionBar.tsx';

export default {
  decorators: [inStorefront],
  component: ActionBar,
  args: { children: <Button wide>Place Order</Button> },
} satisfies Meta<typeof ActionBar>;

type Story = StoryObj<typeof ActionBar>;

export const Usual: Story = {};
