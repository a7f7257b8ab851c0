import type { Meta, StoryObj } from '@storybook/react-vite';
import { inStorefront } from '../../../../.storybook/in-storefront.tsx';
import { SAMPLE_CATEGORIES } from '../../../../.storybook/samples.ts';
import { CategoryTiles } from './CategoryTiles.tsx';

export default {
  decorators: [inStorefront],
  component: CategoryTiles,
  args: { categories: SAMPLE_CATEGORIES },
} satisfies Meta<typeof CategoryTiles>;

type Story = StoryObj<typeof CategoryTiles>;

export const Loaded: Story = {};

export const Loading: Story = { args: { categories: undefined } };
