import { fileWorker } from '../../adapters/worker.ts';
import type { renderInvoice } from './render-invoice.ts';
import type { Context } from '../context.ts';
import type { Invoice } from './invoice.ts';
import type { PrintedInvoice } from './wording.ts';

export async function invoiceFile(
  { pictures, localeDir }: Context,
  invoice: Invoice | PrintedInvoice,
): Promise<File> {
  const { issue, order_id } = invoice;
  const name = issue ? `invoice-${issue.number}.pdf` : `estimate-order-${order_id}.pdf`;
  const picture = invoice.brand?.logo_picture;
  const logo = picture ? await pictures.readConverted(picture, '640.jpg') : undefined;
  const pdf = await fileWorker.run<typeof renderInvoice>('renderInvoice', [
    invoice,
    localeDir,
    logo,
  ]);
  return new File([pdf], name, {
    type: 'application/pdf',
  });
}

export async function issuedInvoiceFile(context: Context, number: number): Promise<File> {
  const { content } = await context.db.read
    .selectFrom('invoices')
    .select('content')
    .where('number', '=', number)
    .executeTakeFirstOrThrow();
  return invoiceFile(context, JSON.parse(content) as Invoice | PrintedInvoice);
}
