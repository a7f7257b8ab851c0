import type { Meta, StoryObj } from '@storybook/react-vite';
import { inStorefront } from '../../../.storybook/in-storefront.tsx';
import { Panel } from './Panel.tsx';

export default {
  decorators: [inStorefront],
  component: Panel,
  args: { children: 'A white card.' },
} satisfies Meta<typeof Panel>;

type Story = StoryObj<typeof Panel>;

export const Plain: Story = {};

export const Titled: Story = { args: { title: 'Order Summary' } };
