import { formatCents, fromThousandths, readScaleLabel } from '@asswad/domain';
import type { Settings } from '@asswad/sdk';
import { useState, type ReactElement } from 'react';
import { BooleanInput, RadioButtonGroupInput } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { Text } from '../../ui/inputs.tsx';
import { Section, type SectionProps } from './Section.tsx';
import { TextBox } from '../../ui/TextBox.tsx';

function LabelTrial(): ReactElement {
  const [scale_pattern, scale_unit] = useWatch<Settings, ['scale_pattern', 'scale_unit']>({
    name: ['scale_pattern', 'scale_unit'],
  });
  const [code, setCode] = useState('');
  const label = readScaleLabel(code.trim(), scale_pattern.trim().toUpperCase());
  const amount =
    label?.weight === undefined
      ? formatCents(label?.price ?? 0)
      : `${fromThousandths(label.weight)} ${scale_unit}`;
  return (
    <TextBox
      label="Try a label’s number"
      value={code}
      onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      helperText={
        code &&
        (label
          ? `Item ${label.item}, ${amount}. Give the product ${label.item} as a barcode.`
          : 'It does not fit the pattern.')
      }
      onChange={setCode}
    />
  );
}

export function StockroomSection({
  settings: { stockroom_enabled, scale_pattern, scale_unit },
}: SectionProps): ReactElement {
  return (
    <Section
      id="stockroom"
      title="Stockroom"
      values={{ stockroom_enabled, scale_pattern, scale_unit }}
      toChange={(typed) => ({ ...typed, scale_pattern: typed.scale_pattern.toUpperCase() })}
    >
      <BooleanInput
        source="stockroom_enabled"
        label="Keep a stockroom"
        helperText="Adds barcodes and scanning, costs and suppliers, goods in, waste, counts, margins and recalls."
      />
      <Text
        source="scale_pattern"
        label="Pattern of the scale’s labels"
        placeholder="2IIIIIXPPPPX"
        maxLength={30}
        helperText="A letter for each digit: I of the item number, P of the price, W of the weight (as in WW.WWW), X for a check digit. Often 2IIIIIXPPPPX."
      />
      <RadioButtonGroupInput source="scale_unit" label="It weighs in" choices={['kg', 'lb']} />
      <LabelTrial />
    </Section>
  );
}
