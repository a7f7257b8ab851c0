import type { Product } from '@asswad/sdk';
import Add from '@mui/icons-material/Add';
import { Box, Button } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { CategoryInput } from '../../entities/category/CategoryInput.tsx';
import { CatalogueExport } from '../../entities/product/CatalogueExport.tsx';
import { DialogButton } from '../../ui/DialogButton.tsx';
import { FilterBar, FilterChips, SearchBox } from '../../ui/Filters.tsx';
import { ListRows, PagedList } from '../../ui/PagedList.tsx';
import { Row } from '../../ui/Row.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Empty } from '../../ui/States.tsx';
import { BulkBar } from './BulkBar.tsx';
import { ProductCard } from './ProductCard.tsx';
import { QuickAdd } from './QuickAdd.tsx';
import { useSelection } from './use-selection.ts';

const VIEWS = {
  'Low on stock': { is_low_on_stock: true },
  Featured: { is_featured: true },
  Inactive: { is_active: false },
  'No picture': { has_picture: false },
};

function ProductCards(): ReactElement {
  const selection = useSelection();
  const empty = (
    <Empty title="No Products Available">Change the search and filters, or add a product.</Empty>
  );
  return (
    <>
      <ListRows<Product> noun="products" failure="Failed to load products." empty={empty}>
        {(products) => (
          <Box
            sx={{
              display: 'grid',
              gap: 1.5,
              gridTemplateColumns: 'repeat(auto-fill, minmax(min(100%, 22rem), 1fr))',
            }}
          >
            {products.map((product) => (
              <ProductCard key={product.id} product={product} selection={selection} />
            ))}
          </Box>
        )}
      </ListRows>
      {selection.count > 0 && <BulkBar selection={selection} />}
    </>
  );
}

export default function ProductList(): ReactElement {
  const add = (
    <>
      <DialogButton variant="outlined" opens={(close) => <QuickAdd onClose={close} />}>
        Quick add
      </DialogButton>
      <Button variant="contained" startIcon={<Add />} component={Link} to="/products/create">
        Add Product
      </Button>
    </>
  );
  return (
    <PagedList perPage={8} sort={{ field: 'name', order: 'ASC' }}>
      <Screen title="Products" actions={add} width={1080}>
        <FilterBar>
          <SearchBox hint="Name, SKU or description" />
          <CategoryInput />
        </FilterBar>
        <Row spread>
          <FilterChips choices={VIEWS} />
          <Row>
            <Button variant="outlined" component={Link} to="/prices">
              Prices
            </Button>
            <Button variant="outlined" component={Link} to="/imports">
              Import
            </Button>
            <CatalogueExport />
          </Row>
        </Row>
        <ProductCards />
      </Screen>
    </PagedList>
  );
}
