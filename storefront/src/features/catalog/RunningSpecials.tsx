import type { ReactElement } from 'react';
import { describeSpecial, specialsQuery } from '../../lib/offers.ts';
import { useQuery } from '../../lib/use-query.ts';
import { Section } from '../../ui/Section.tsx';
import { SpecialProducts } from './SpecialProducts.tsx';

const SHOWN_OF_EACH = 4;

export default function RunningSpecials(): ReactElement[] {
  const { data = [] } = useQuery(specialsQuery, { refreshInterval: 60_000 });
  return data
    .filter(({ items }) => items.length > 0)
    .map((special) => (
      <Section key={special.id} title={special.name} more={`/specials/${special.id}`}>
        <p className="soft">{describeSpecial(special)}</p>
        <SpecialProducts special={special} most={SHOWN_OF_EACH} />
      </Section>
    ));
}
