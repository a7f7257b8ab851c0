// Finds the names of option choices, such as `no fat`, in a thing on a list.
import { pickChoices } from '@asswad/domain';
import type { WholeGroup } from '../catalog/option-queries.ts';

export interface Named {
  /** In lower case. */
  names: string[];
  /** The text without them. */
  rest: string;
}

/** The longest name is tried first, so that `no fat` is not taken for `fat`. */
export function createChoiceReader(groups: WholeGroup[]): (text: string) => Named {
  const all = new Set(
    groups.flatMap(({ choices }) => choices.map(({ name }) => name.toLowerCase())),
  );
  const patterns = [...all]
    .sort((a, b) => b.length - a.length)
    .flatMap((name) => {
      const words = name.match(/[\p{L}\p{M}\p{N}]+/gu)?.join('[\\s\\p{P}]*');
      return words
        ? {
            name,
            pattern: new RegExp(
              `(?<![\\p{L}\\p{N}])(?:(?:in|with|and) )?${words}(?![\\p{L}\\p{N}])`,
              'iu',
            ),
          }
        : [];
    });
  return (text) => {
    const named: Named = { names: [], rest: text };
    for (const { name, pattern } of patterns) {
      if (!pattern.test(named.rest)) continue;
      named.names.push(name);
      named.rest = named.rest.replace(pattern, ' ');
    }
    return {
      ...named,
      rest: named.rest
        .replace(/,(?!\d)|\(\s*\)/g, ' ')
        .replace(/\s+/g, ' ')
        .trim(),
    };
  };
}

type Group = { name: string; kind: 'one' | 'any'; choices: { id: number; name: string }[] };

/** The ids of those names, if these groups offer all of them at once. */
export function findChoiceIds(groups: Group[], names: string[]): number[] | undefined {
  const offered = groups.flatMap(({ choices }) => choices);
  const ids = names.flatMap(
    (name) => offered.find((each) => each.name.toLowerCase() === name)?.id ?? [],
  );
  return pickChoices(groups, ids).filter(({ id }) => ids.includes(id)).length === names.length
    ? ids
    : undefined;
}
