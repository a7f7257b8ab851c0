import type { Meta, StoryObj } from '@storybook/react-vite';
import { inStorefront } from '../../../.storybook/in-storefront.tsx';
import { LONG_NAME } from '../../../.storybook/samples.ts';
import { Section } from './Section.tsx';

export default {
  decorators: [inStorefront],
  component: Section,
  args: { title: 'Fresh Fruit', children: 'Its content.' },
} satisfies Meta<typeof Section>;

type Story = StoryObj<typeof Section>;

export const Plain: Story = {};

export const WithMore: Story = { args: { more: '/shop' } };

export const LongName: Story = { args: { title: LONG_NAME, more: '/shop' } };
