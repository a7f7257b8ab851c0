import type { Schemas } from '@asswad/sdk';

/** A line as it is being put together, before the server has priced it. */
export interface DraftLine {
  product: number;
  attribute: number | null;
  label: string;
  quantity: number;
}

export const lineKey = (line: Pick<DraftLine, 'product' | 'attribute'>): string =>
  `${line.product}/${line.attribute ?? ''}`;

/** Puts `line` in the place of the one for the same variant, or at the end. */
export function withLine(lines: DraftLine[], line: DraftLine): DraftLine[] {
  const at = lines.findIndex((each) => lineKey(each) === lineKey(line));
  return at < 0 ? [...lines, line] : lines.with(at, line);
}

export const linesToSend = (lines: DraftLine[]): Schemas['OrderLines'] =>
  lines
    .filter(({ quantity }) => quantity > 0)
    .map(({ product, attribute, quantity }) => ({ product, attribute, quantity }));
