import type { Meta, StoryObj } from '@storybook/react-vite';
import { inStorefront } from '../../../../.storybook/in-storefront.tsx';
import { ARABIC, LONG_NAME, sampleProduct, sampleVariant } from '../../../../.storybook/samples.ts';
import { ProductDetail, ProductDetailSkeleton } from './ProductDetail.tsx';

export default {
  decorators: [inStorefront],
  component: ProductDetail,
  args: { product: sampleProduct() },
} satisfies Meta<typeof ProductDetail>;

type Story = StoryObj<typeof ProductDetail>;

export const PriceHidden: Story = {};

export const WithPrice: Story = {
  args: {
    product: sampleProduct({
      attributes: [sampleVariant(1, '2 lb bag', { price: '3.99', originalPrice: '4.99' })],
    }),
  },
};

export const SoldOut: Story = { args: { product: sampleProduct({ stock_quantity: 0 }) } };

export const LongName: Story = { args: { product: sampleProduct({ name: LONG_NAME }) } };

export const ArabicName: Story = { args: { product: sampleProduct(ARABIC) } };

export const Loading: Story = { render: () => <ProductDetailSkeleton /> };

export const ByWeight: Story = {
  args: {
    product: sampleProduct({
      attributes: [
        sampleVariant(1, 'Loose', {
          price: '8.99',
          price_unit: 'lb',
          price_per_kg: '19.82',
          nominal_weight: '2',
        }),
      ],
    }),
  },
};
