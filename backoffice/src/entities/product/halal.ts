// A product's halal facts as a form holds them. Empty is not stated.
import type { Schemas } from '@asswad/sdk';

export type HalalDraft = Record<keyof Schemas['Halal'], string>;

export const NO_HALAL_FACTS: HalalDraft = { certifier: '', slaughter: '', stunned: '', origin: '' };

export const HALAL_CHOICES = {
  slaughter: [
    ['', 'Not stated'],
    ['hand', 'By hand'],
    ['machine', 'By machine'],
  ],
  stunned: [
    ['', 'Not stated'],
    ['no', 'Not stunned'],
    ['yes', 'Stunned'],
  ],
} satisfies Record<string, [value: string, label: string][]>;

export const HALAL_LABELS: HalalDraft = {
  slaughter: 'Slaughter',
  stunned: 'Stunning',
  certifier: 'Halal certifier',
  origin: 'Origin',
};

export const toHalalDraft = ({
  certifier,
  slaughter,
  stunned,
  origin,
}: Schemas['Halal']): HalalDraft => ({
  certifier: certifier ?? '',
  slaughter: slaughter ?? '',
  stunned: stunned === null ? '' : stunned ? 'yes' : 'no',
  origin: origin ?? '',
});

export const toHalalChange = (typed: Partial<HalalDraft>): Schemas['HalalChange'] =>
  Object.fromEntries(
    Object.entries(typed).map(([fact, text]) => [
      fact,
      text.trim() ? (fact === 'stunned' ? text === 'yes' : text) : null,
    ]),
  );
