import type { ReactElement } from 'react';
import { ExportButton } from '../../ui/ExportButton.tsx';
import { Row } from '../../ui/Row.tsx';
import type { Span } from './spans.ts';
import { api } from '../../providers/api.ts';

export function SalesExport(query: Span): ReactElement {
  const fetchCsv = (): Promise<Blob> => api.file('/reports/sales/export/', { query });
  const fetchJournal = (): Promise<Blob> => api.file('/reports/journal/', { query });
  const period = `${query.from}-to-${query.to}`;
  return (
    <Row>
      <ExportButton name="sales" period={period} fetchCsv={fetchCsv} />
      <ExportButton
        name="journal"
        label="Journal for QuickBooks"
        period={period}
        fetchCsv={fetchJournal}
      />
    </Row>
  );
}
