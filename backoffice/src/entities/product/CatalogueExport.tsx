import type { ReactElement } from 'react';
import { ExportButton } from '../../ui/ExportButton.tsx';
import { api } from '../../providers/api.ts';

export function CatalogueExport(): ReactElement {
  const fetchCsv = (): Promise<Blob> => api.file('/product/export/');
  return <ExportButton name="products" label="Export all" fetchCsv={fetchCsv} />;
}
