import type { Schemas } from '@asswad/sdk';

/** A line as it is being put together, before the server has priced it. */
export interface DraftLine {
  /** The order's line, unless it is new. */
  item?: number;
  product: number;
  attribute: number | null;
  label: string;
  quantity: number;
}

export const lineKey = ({ item, product, attribute }: DraftLine): string =>
  [item, product, attribute].join('/');

/** Puts `line` in the place of its earlier self, or at the end. */
export function withLine(lines: DraftLine[], line: DraftLine): DraftLine[] {
  const at = lines.findIndex((each) => lineKey(each) === lineKey(line));
  return at < 0 ? [...lines, line] : lines.with(at, line);
}

export const linesToSend = (lines: DraftLine[]): Schemas['OrderLines'] =>
  lines
    .filter(({ quantity }) => quantity > 0)
    .map(({ item, product, attribute, quantity }) => ({ item, product, attribute, quantity }));
