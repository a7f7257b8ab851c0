import { readCount } from '@asswad/domain';
import type { Schemas } from '@asswad/sdk';
import type { OptionGroup } from '../../entities/product/option-groups.ts';
import { parseOptionalAmount } from '../../lib/amounts.ts';

export interface GroupDraft {
  name: string;
  kind: OptionGroup['kind'];
  /** Not `id`, which the form takes for its own. */
  choices: { choiceId?: number; name: string; fee: string; bags: string }[];
  products: number[];
}

export const BLANK_CHOICE = { name: '', fee: '', bags: '' };
export const BLANK_GROUP: GroupDraft = {
  name: '',
  kind: 'one',
  choices: [BLANK_CHOICE, BLANK_CHOICE],
  products: [],
};

export const toGroupDraft = ({ name, kind, choices, products }: OptionGroup): GroupDraft => ({
  name,
  kind,
  products,
  choices: choices.map(({ id, name, fee, bags }) => ({
    choiceId: id,
    name,
    fee: Number(fee) > 0 ? (fee ?? '') : '',
    bags: String(bags ?? ''),
  })),
});

export const toGroupBody = ({
  name,
  kind,
  choices,
  products,
}: GroupDraft): Schemas['NewOptionGroup'] => ({
  name,
  kind,
  products,
  choices: choices
    .filter((choice) => (choice.name + choice.fee + choice.bags).trim())
    .map(({ choiceId, name, fee, bags }) => ({
      id: choiceId,
      name,
      fee: parseOptionalAmount(fee),
      bags: readCount(bags) ?? null,
    })),
});
