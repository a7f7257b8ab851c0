import type { Product } from '@asswad/sdk';
import { Box, Chip, Stack, useMediaQuery, type Theme } from '@mui/material';
import type { MouseEvent, ReactElement } from 'react';
import {
  AutocompleteInput,
  CreateButton,
  DataTable,
  Link,
  List,
  ReferenceInput,
  TextInput,
} from 'react-admin';
import { FilterBar } from '../../ui/FilterBar.tsx';
import { ScreenHeading } from '../../ui/ScreenHeading.tsx';
import { Thumbnail } from '../../ui/Thumbnail.tsx';
import { priceSpan, stockOnHand } from './product-facts.ts';

const Column = DataTable.Col<Product>;

function ProductName({ product }: { product: Product }): ReactElement {
  return (
    <Stack direction="row" spacing={1.5} sx={{ alignItems: 'center' }}>
      <Thumbnail src={product.images.find((image) => image.is_main)?.thumbnail} />
      <Box
        sx={{
          display: 'flex',
          flexWrap: 'wrap',
          alignItems: 'center',
          columnGap: 1,
          overflowWrap: 'anywhere',
        }}
      >
        <Link
          to={`/products/${product.id}`}
          underline="hover"
          sx={{ fontWeight: 600 }}
          onClick={(event: MouseEvent) => event.stopPropagation()}
        >
          <bdi>{product.name}</bdi>
        </Link>
        {!product.is_active && <Chip size="small" label="Inactive" />}
        {product.is_sample && <Chip size="small" variant="outlined" label="Sample" />}
      </Box>
    </Stack>
  );
}

const filters = (
  <FilterBar action={<CreateButton label="Add Product" variant="contained" size="medium" />}>
    <TextInput source="q" label="Search" type="search" helperText={false} />
    <ReferenceInput source="category" reference="categories" sort={{ field: 'name', order: 'ASC' }}>
      <AutocompleteInput label="Category" helperText={false} />
    </ReferenceInput>
  </FilterBar>
);

export function ProductList(): ReactElement {
  const isWide = useMediaQuery((theme: Theme) => theme.breakpoints.up('md'));
  return (
    <>
      <ScreenHeading>Products</ScreenHeading>
      <List
        title={false}
        actions={filters}
        empty={false}
        perPage={25}
        sort={{ field: 'name', order: 'ASC' }}
      >
        <DataTable bulkActionButtons={false} rowClick="edit">
          <Column source="name" render={(product) => <ProductName product={product} />} />
          {isWide && <Column source="category_name" label="Category" disableSort />}
          <Column label="Price" align="right" render={priceSpan} />
          <Column source="stock_quantity" label="Stock" align="right" render={stockOnHand} />
        </DataTable>
      </List>
    </>
  );
}
