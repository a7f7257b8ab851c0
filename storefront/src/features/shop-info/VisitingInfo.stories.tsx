import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { inStorefront } from '../../../../.storybook/in-storefront.tsx';
import { SAMPLE_SETTINGS } from '../../../../.storybook/samples.ts';
import { Faq, OpeningHours } from './VisitingInfo.tsx';

export default {
  decorators: [inStorefront],
  component: Faq,
  args: { settings: SAMPLE_SETTINGS },
} satisfies Meta<typeof Faq>;

type Story = StoryObj<typeof Faq>;

export const Questions: Story = {};

export const QuestionsWithPrices: Story = {
  args: { settings: { ...SAMPLE_SETTINGS, price_visibility: 'full' } },
  async play({ canvasElement }) {
    await expect(canvasElement).toHaveTextContent('Orders over $74.00 are delivered free.');
  },
};

export const Hours: Story = {
  parameters: { width: 380 },
  render: (args) => <OpeningHours {...args} />,
};
