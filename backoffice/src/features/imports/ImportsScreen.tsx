import AddPhotoAlternateOutlined from '@mui/icons-material/AddPhotoAlternateOutlined';
import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { CatalogueExport } from '../../entities/product/CatalogueExport.tsx';
import { useShopTime } from '../../entities/shop/shop-time.ts';
import { Badge } from '../../ui/Badge.tsx';
import { LinkRows } from '../../ui/LinkRows.tsx';
import { ListRows, PagedList } from '../../ui/PagedList.tsx';
import { Panel, Soft } from '../../ui/Panel.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { FileDrop } from './FileDrop.tsx';
import { describeOutcome, STATUSES, type Import } from './wording.ts';

export default function ImportsScreen(): ReactElement {
  const { shortMoment } = useShopTime();
  const actions = (
    <>
      <Button
        variant="outlined"
        startIcon={<AddPhotoAlternateOutlined />}
        component={Link}
        to="/photos"
      >
        Add photos
      </Button>
      <CatalogueExport />
    </>
  );
  return (
    <Screen title="Import" actions={actions} width={760}>
      <Panel
        title="Products and prices from a spreadsheet"
        hint="From Square, Clover, Lightspeed, Loyverse or another till, from Excel, Shopify, WooCommerce or Wix, or this shop's export. A file of only SKUs and prices changes only prices. You see what would change before anything does."
      >
        <FileDrop />
      </Panel>
      <PagedList perPage={10}>
        <Panel title="Past imports">
          <ListRows<Import>
            noun="imports"
            failure="Failed to load the imports."
            empty={<Soft>None yet.</Soft>}
          >
            {(imports) => (
              <LinkRows
                rows={imports.map((each) => ({
                  to: `/imports/${each.id}`,
                  title: <bdi>{each.file_name}</bdi>,
                  text: `${shortMoment(each.created_at)} · ${each.by} · ${describeOutcome(each)}`,
                  end: <Badge {...STATUSES[each.status]} />,
                }))}
              />
            )}
          </ListRows>
        </Panel>
      </PagedList>
    </Screen>
  );
}
