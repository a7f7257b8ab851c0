import type { Meta, StoryObj } from '@storybook/react-vite';
import { inStorefront } from '../../../../.storybook/in-storefront.tsx';
import { SAMPLE_CATEGORIES } from '../../../../.storybook/samples.ts';
import AisleFinder from './AisleFinder.tsx';

export default { decorators: [inStorefront], component: AisleFinder } satisfies Meta<
  typeof AisleFinder
>;

type Story = StoryObj<typeof AisleFinder>;

export const Nested: Story = {
  args: {
    categories: SAMPLE_CATEGORIES.map((each, at) => ({ ...each, parent: at > 1 ? 1 : null })),
    toAddress: (id) => `/categoriespage/${id}`,
    onClose() {},
  },
};
