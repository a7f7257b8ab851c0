import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { inStorefront } from '../../../.storybook/in-storefront.tsx';
import { Pagination } from './Pagination.tsx';

export default {
  decorators: [inStorefront],
  component: Pagination,
  args: { total: 80, pageSize: 8 },
} satisfies Meta<typeof Pagination>;

type Story = StoryObj<typeof Pagination>;

export const First: Story = {};

export const Middle: Story = {
  parameters: { address: '/shop?q=tea&page=5' },
  async play({ canvas }) {
    await expect(canvas.getByRole('link', { name: 'Next page' })).toHaveAttribute(
      'href',
      '/shop?q=tea&page=6',
    );
  },
};

export const Last: Story = { parameters: { address: '/shop?page=10' } };

export const Few: Story = { args: { total: 20 } };
