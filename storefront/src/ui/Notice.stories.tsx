import type { Meta, StoryObj } from '@storybook/react-vite';
import { inStorefront } from '../../../.storybook/in-storefront.tsx';
import { Button } from './Button.tsx';
import { Notice } from './Notice.tsx';

export default {
  decorators: [inStorefront],
  component: Notice,
  args: { children: 'We set aside 2 items from your earlier cart.' },
} satisfies Meta<typeof Notice>;

type Story = StoryObj<typeof Notice>;

export const Info: Story = {};

export const Success: Story = { args: { tone: 'success' } };

export const Failure: Story = { args: { tone: 'error' } };

export const WithAction: Story = {
  args: { actions: <Button tone="secondary">Put back in cart</Button> },
};
