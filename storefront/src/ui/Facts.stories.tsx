import type { Meta, StoryObj } from '@storybook/react-vite';
import { inStorefront } from '../../../.storybook/in-storefront.tsx';
import { Facts } from './Facts.tsx';

export default {
  decorators: [inStorefront],
  component: Facts,
  args: { facts: { Name: 'Sample Shopper', Phone: '', Address: '1 Sample Street\nToronto' } },
} satisfies Meta<typeof Facts>;

type Story = StoryObj<typeof Facts>;

export const EmptyLeftOut: Story = {};

export const EmptyNamed: Story = { args: { ifEmpty: 'Not given yet' } };
