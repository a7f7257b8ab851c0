// A mail to an order's customer: what there is to say, and perhaps the order in full.
import {
  cashDue,
  describeLine,
  formatCents,
  formatWishes,
  getLanguageQuery,
  inLocale,
  isEstimate,
  isolate,
  isPickup,
  lineLabel,
  lineRemark,
  locale,
  t,
  translateName,
} from '@asswad/domain';
import type { Schemas } from '@asswad/sdk/types';
import type { Queryable } from '../../db/database.ts';
import { html, type Html } from '../../lib/html.ts';
import type { Context } from '../context.ts';
import { estimateNote } from '../invoices/wording.ts';
import { button, inLayout, type Content } from '../mail/layout.ts';
import { queueMail } from '../mail/queue-mail.ts';
import type { Settings } from '../settings/settings.ts';
import { isWindowMissed } from './access.ts';
import type { Item, WholeOrder } from './order.ts';
import { formatDelivery, listCharges } from './wording.ts';

export interface News {
  kind?: Schemas['MailKind'];
  subject: string;
  /** By default, the subject. */
  heading?: string;
  paragraphs: string[];
  showsOrder: boolean;
  /** The number of the invoice to attach. */
  invoice?: number;
}

const formatAmount = ({ line_total }: Item): string =>
  line_total === null ? t('To be priced') : formatCents(line_total);

function listTotals(order: WholeOrder): [label: string, cents: number][] {
  const label = `${isEstimate(order.items) ? t('Estimated total') : t('Total')} (${order.currency})`;
  const isRounded = order.pay_by === 'cash' && cashDue(order.total) !== order.total;
  return [
    [label, order.total],
    ...(isRounded ? [[t('Cash due'), cashDue(order.total)] as [string, number]] : []),
  ];
}

/** Where it goes, or where it waits. */
function describePlace(
  order: WholeOrder,
  { shop_name, address }: Settings,
): [label: string, place: string] {
  return isPickup(order)
    ? [t('Pick it up at'), `${shop_name}\n${address}`.trim()]
    : [
        t('Delivery address'),
        `${isolate(order.shipping_address)}\n${isolate(order.contact_number)}`,
      ];
}

function orderAsText(order: WholeOrder, settings: Settings): string[] {
  const formatLine = (item: Item): string =>
    [
      lineLabel(item),
      formatWishes({ note: item.note, names: item.names }),
      `${describeLine(item)}: ${formatAmount(item)}`,
      lineRemark(item),
    ]
      .filter(Boolean)
      .join('\n  ');
  return [
    order.items.map(formatLine).join('\n'),
    [...listCharges(order), ...listTotals(order)]
      .map(([label, cents]) => t('{label}: {value}', { label, value: formatCents(cents) }))
      .join('\n'),
    estimateNote(order.items),
    describePlace(order, settings).join(':\n'),
    order.note && t('{label}: {value}', { label: t('Your note'), value: order.note }),
  ];
}

const typed = (text: string): Html =>
  html`<span dir="auto" style="white-space:pre-line">${text}</span>`;

/** Each part has its own direction, or `1 lb` after an Arabic name would read `lb 1`. */
function labelAsHtml({ name, variant_name }: Item): Html {
  const apart = (text: string): Html => html`<bdi>${translateName(text)}</bdi>`;
  return variant_name === null ? apart(name) : html`${apart(name)} (${apart(variant_name)})`;
}

function orderAsHtml(order: WholeOrder, settings: Settings): Html {
  const [heading, place] = describePlace(order, settings);
  const row = (label: Html | string, amount: string, style: string): Html =>
    html`<tr>
      <td style="${style}">${label}</td>
      <td style="${style};text-align:${locale?.isRtl ? 'left' : 'right'};white-space:nowrap">
        ${amount}
      </td>
    </tr>`;
  const soft = (text: string): Html | '' =>
    text && html`<br /><span style="color:#59635c">${text}</span>`;
  const itemRow = (item: Item): Html =>
    row(
      html`${labelAsHtml(item)}${soft(formatWishes(item))}${soft(describeLine(item))}${soft(lineRemark(item))}`,
      formatAmount(item),
      'padding:10px 0;border-bottom:1px solid #e7e0d2',
    );
  const note = estimateNote(order.items);
  return html`<table style="width:100%;border-collapse:collapse">
      ${order.items.map(itemRow)}
      ${listCharges(order).map(([label, cents]) => row(label, formatCents(cents), 'padding-top:8px'))}
      ${listTotals(order).map(([label, cents]) => row(label, formatCents(cents), 'padding-top:8px;font-weight:700'))}
    </table>
    ${note && html`<p>${note}</p>`}
    <p><strong>${heading}</strong><br />${typed(place)}</p>
    ${order.note && html`<p><strong>${t('Your note')}</strong><br />${typed(order.note)}</p>`}`;
}

/** In the fragment, the key reaches no server's log and no referrer. */
export const orderLink = (
  { shopUrl }: Context,
  { id, key }: Pick<WholeOrder, 'id' | 'key'>,
): string => `${shopUrl}/orders/${id}${getLanguageQuery()}#key=${key}`;

function toContent(
  context: Context,
  settings: Settings,
  order: WholeOrder,
  { subject, heading, paragraphs, showsOrder }: News,
): Content {
  const link = orderLink(context, order);
  const said = paragraphs.filter(Boolean);
  return {
    subject,
    text: [
      heading,
      ...said,
      ...(showsOrder ? orderAsText(order, settings) : []),
      `${t('View your order')}: ${link}`,
    ]
      .filter(Boolean)
      .join('\n\n'),
    html: html`<h1 style="font:600 24px Georgia,serif">${heading ?? subject}</h1>
      ${said.map((paragraph) => html`<p>${typed(paragraph)}</p>`)}
      ${showsOrder ? orderAsHtml(order, settings) : ''} ${button(t('View your order'), link)}`,
  };
}

/** `tell` is worded in the order's language. A caller who gave no address is sent nothing. */
export async function mailCustomer(
  db: Queryable,
  context: Context,
  settings: Settings,
  order: WholeOrder,
  tell: () => News | undefined,
): Promise<void> {
  if (!order.customer_email) return;
  const mail = inLocale(await context.findLocale(order.language), () => {
    const news = tell();
    return (
      news && {
        ...inLayout(toContent(context, settings, order, news), settings, context.apiUrl),
        kind: news.kind ?? 'order_status',
        invoice: news.invoice,
      }
    );
  });
  if (mail)
    await queueMail(db, context, {
      ...mail,
      to: order.customer_email,
      replyTo: settings.email || null,
      orderId: order.id,
    });
}

/** A sentence on when the order comes, which promises nothing after a failed delivery. */
export function describeArrival(order: WholeOrder, isNumbered = false): string {
  if (isWindowMissed(order)) return '';
  const values = { id: order.id, window: formatDelivery(order) };
  if (isPickup(order))
    return isNumbered
      ? t('Order #{id} can be picked up on {window}.', values)
      : t('It can be picked up on {window}.', values);
  return isNumbered
    ? t('Order #{id} comes on {window}.', values)
    : t('It comes on {window}.', values);
}
