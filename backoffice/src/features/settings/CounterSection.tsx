import type { ReactElement } from 'react';
import { BooleanInput } from 'react-admin';
import { useSetup } from '../../entities/shop/queries.ts';
import { Panel } from '../../ui/Panel.tsx';
import { Section, type SectionProps } from './Section.tsx';
import { api } from '../../providers/api.ts';
import { SavingSwitch } from '../../ui/Toggle.tsx';

async function switchSample(is_on: boolean): Promise<string> {
  await api.put('/api/setup/sample/counter/', { body: { is_on } });
  return `The sample counter is ${is_on ? 'open' : 'gone'}.`;
}

export function CounterSection({
  settings: { cutting_enabled, halal_enabled },
}: SectionProps): ReactElement {
  const setup = useSetup().data;
  return (
    <>
      <Section
        id="counter"
        title="Meat counter"
        values={{ cutting_enabled, halal_enabled }}
        toChange={(typed) => typed}
      >
        <BooleanInput
          source="cutting_enabled"
          label="Cut to order"
          helperText="Adds cuts and options, a note on any line, the cutting list, labels and the count of bags."
        />
        <BooleanInput
          source="halal_enabled"
          label="Halal facts"
          helperText="Adds slaughter, stunning, certifier and origin to products, with certificates and filters."
        />
      </Section>
      {setup && setup.sample_products > 0 && (
        <Panel
          title="Try it"
          hint="The sample meat gets cuts and halal facts, and the shop takes pickups, cards and e-Transfers. Switching it off takes that back."
        >
          <SavingSwitch
            label="Show the sample counter"
            checked={setup.has_sample_counter}
            save={switchSample}
          />
        </Panel>
      )}
    </>
  );
}
