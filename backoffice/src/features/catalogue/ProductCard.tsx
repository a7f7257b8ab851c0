import { formatCount, formatUnitPrice } from '@asswad/domain';
import type { Product } from '@asswad/sdk';
import { Box, Button, Card, Checkbox, Typography } from '@mui/material';
import { type ReactElement } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { priceSpan, stockCounts, taxNames } from '../../entities/product/product-facts.ts';
import { useSettings } from '../../entities/shop/queries.ts';
import { Badge } from '../../ui/Badge.tsx';
import { DeleteButton } from '../../ui/DeleteDialog.tsx';
import { Soft } from '../../ui/Panel.tsx';
import { Row } from '../../ui/Row.tsx';
import { Thumbnail } from '../../ui/Thumbnail.tsx';
import type { Selection } from './use-selection.ts';

function Stock({ product }: { product: Product }): ReactElement {
  const limit = useSettings().data?.low_stock_at ?? 0;
  const counts = stockCounts(product).map(({ count }) => count);
  const total = counts.reduce((sum, count) => sum + count, 0);
  if (!product.track_stock) return <Badge label="Not counted" />;
  if (total === 0) return <Badge label="Sold out" tone="red" />;
  const isLow = Math.min(...counts) <= limit;
  return (
    <Badge
      label={`${formatCount(total)} in stock${isLow ? ', low' : ''}`}
      tone={isLow ? 'yellow' : 'grey'}
    />
  );
}

function Taxes({ product }: { product: Product }): ReactElement | null {
  const taxes = useSettings().data?.taxes ?? [];
  const sold = product.attributes.length > 0 ? product.attributes : [product];
  const names = new Set(sold.map((each) => taxNames(each.tax_codes ?? product.tax_codes, taxes)));
  const label = names.size > 1 ? 'Tax varies' : [...names][0];
  return label ? <Badge label={label} tone="blue" /> : null;
}

function Price({ product }: { product: Product }): ReactElement {
  const perKg = product.attributes.flatMap(({ price_per_kg }) =>
    price_per_kg ? formatUnitPrice(price_per_kg, 'kg') : [],
  );
  return (
    <Box sx={{ flex: 1 }}>
      <Typography sx={{ fontWeight: 700 }}>{priceSpan(product)}</Typography>
      {new Set(perKg).size === 1 && <Soft>{perKg[0]}</Soft>}
    </Box>
  );
}

interface Props {
  product: Product;
  selection: Selection;
}

export function ProductCard({ product, selection }: Props): ReactElement {
  const { id, name, description, category_name } = product;
  const isSelected = selection.has(id);

  const picture = product.images.find((image) => image.is_main);
  const { search } = useLocation();
  return (
    <Card
      component="article"
      aria-label={name}
      sx={{
        display: 'grid',
        gridTemplateColumns: 'auto minmax(0, 1fr) auto',
        gridTemplateRows: '1fr auto',
        columnGap: 1.5,
        p: 1.5,
        pb: 0.5,
        borderColor: isSelected ? 'primary.main' : undefined,
      }}
    >
      <Thumbnail src={picture?.thumbnail} srcSet={picture?.srcset} size={76} />
      <div>
        <Typography variant="h2" sx={{ fontSize: '1rem' }}>
          <bdi>{name}</bdi>
        </Typography>
        <Typography variant="body2" color="textSecondary" noWrap sx={{ mb: 0.5 }}>
          <bdi>{category_name}</bdi>
          {description && (
            <>
              {' '}
              · <bdi>{description}</bdi>
            </>
          )}
        </Typography>
        <Row>
          <Stock product={product} />
          <Taxes product={product} />
          {!product.is_active && <Badge label="Inactive" tone="red" />}
          {product.is_featured && <Badge label="Featured" tone="green" />}
          {product.is_sample && <Badge label="Sample" />}
        </Row>
      </div>
      <Checkbox
        checked={isSelected}
        disabled={selection.isAll}
        onChange={() => selection.toggle(id)}
        slotProps={{ input: { 'aria-label': `Select ${name}` } }}
        sx={{ alignSelf: 'start', m: -1 }}
      />
      <Box sx={{ gridColumn: '1 / -1', display: 'flex', alignItems: 'center', mt: 0.5 }}>
        <Price product={product} />
        {product.track_stock && (
          <Button component={Link} to={`/products/${id}/stock`}>
            Stock
          </Button>
        )}
        <Button component={Link} to={`/products/${id}`} state={{ listSearch: search }}>
          Edit
        </Button>
        <DeleteButton
          resource="products"
          id={id}
          name={`"${name}"`}
          failure="Failed to delete product."
          onDeleted={() => selection.drop(id)}
        >
          Its pictures and variants go with it. Past orders stay as they are.
        </DeleteButton>
      </Box>
    </Card>
  );
}
