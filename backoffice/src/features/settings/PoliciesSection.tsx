import { changedFields } from '@asswad/browser';
import { type Schemas } from '@asswad/sdk';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Text } from '../../ui/inputs.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { SavingForm } from '../../ui/SavingForm.tsx';
import { Loaded } from '../../ui/States.tsx';
import type { SectionProps } from './Section.tsx';
import { api } from '../../providers/api.ts';

type Texts = Record<Schemas['PolicyName'], string>;

const PAGES = [
  {
    name: 'privacy',
    label: 'Privacy',
    advice:
      'Say what you keep (names, addresses, phone numbers, orders), why, who else sees it, for how long, and whom to ask. Customers can download or delete their account in their profile.',
  },
  {
    name: 'delivery',
    label: 'Delivery and refunds',
    advice:
      'Say where and when you deliver, what happens if nobody is home, and how something that is missing or spoiled is returned or refunded.',
  },
] as const;

export function PoliciesSection({ settings: { policies } }: SectionProps): ReactElement {
  const query = useQuery({
    queryKey: ['policies', policies],
    placeholderData: keepPreviousData,
    async queryFn() {
      const texts: Texts = { privacy: '', delivery: '' };
      for (const name of policies)
        texts[name] = (await api.get('/api/policies/{name}/', { path: { name } })).text;
      return texts;
    },
  });
  async function save(typed: Texts, earlier: Texts[]): Promise<string> {
    for (const { name } of PAGES.filter(({ name }) => name in changedFields(typed, ...earlier))) {
      await api.put('/api/policies/{name}/', { path: { name }, body: { text: typed[name] } });
    }
    return 'Policies saved.';
  }
  return (
    <Panel
      id="policies"
      title="Policies"
      hint="Each page that is written is linked from the footer and the checkout. A blank line starts a paragraph, and a line that starts with # is a heading."
    >
      <Loaded query={query} failure="Failed to load the policies.">
        {(texts) => (
          <SavingForm values={texts} save={save} failure="Failed to save.">
            {PAGES.map(({ name, label, advice }) => (
              <Text
                key={name}
                source={name}
                label={label}
                multiline
                minRows={3}
                maxRows={16}
                maxLength={20_000}
                helperText={advice}
              />
            ))}
          </SavingForm>
        )}
      </Loaded>
    </Panel>
  );
}
