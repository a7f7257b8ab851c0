import { formatMoney, LINE_NOTE_LENGTH, pickChoices } from '@asswad/domain';
import type { Product } from '@asswad/sdk';
import { Box, Button, Stack } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useGetOne } from 'react-admin';
import { SHOWN_IN_PLACE } from '../../lib/failures.ts';
import { Soft } from '../../ui/Panel.tsx';
import { Row } from '../../ui/Row.tsx';
import { Loaded } from '../../ui/States.tsx';
import { useSettings } from '../shop/queries.ts';
import { withWishes, type DraftLine } from './order-lines.ts';
import { TextBox } from '../../ui/TextBox.tsx';
import { ToggleChip } from '../../ui/Toggle.tsx';

interface Props {
  line: DraftLine;
  onSet: (line: DraftLine) => void;
}

function WishFields({ line, onSet }: Props): ReactElement {
  const query = useGetOne<Product>('products', { id: line.product }, SHOWN_IN_PLACE);
  function fields(product: Product): ReactElement {
    const picked = pickChoices(product.option_groups, line.choices).map(({ id }) => id);
    const setChoices = (choices: number[]): void =>
      onSet(withWishes(line, product, { choices, note: line.note }));
    return (
      <Stack useFlexGap spacing={1.5} sx={{ py: 1 }}>
        {product.option_groups.map(({ id: groupId, name, kind, choices }) => (
          <Box key={groupId} role="group" aria-label={name}>
            <Soft>{name}</Soft>
            <Row>
              {choices.map(({ id, name: label, fee }) => {
                const isOn = picked.includes(id);
                const rivals = kind === 'one' ? choices.map((each) => each.id) : [id];
                const others = picked.filter((each) => !rivals.includes(each));
                return (
                  <ToggleChip
                    key={id}
                    label={Number(fee) > 0 ? `${label} +${formatMoney(fee ?? '')}` : label}
                    isOn={isOn}
                    onClick={() => setChoices(isOn && kind === 'any' ? others : [...others, id])}
                  />
                );
              })}
            </Row>
          </Box>
        ))}
        {line.names && (
          <TextBox
            multiline
            label="On whose behalf"
            helperText="One name on each line."
            value={line.names.join('\n')}
            maxLength={1000}
            onChange={(text) => onSet({ ...line, names: text.split('\n') })}
          />
        )}
        <TextBox
          label="Note for this line"
          value={line.note ?? ''}
          maxLength={LINE_NOTE_LENGTH}
          onChange={(text) => onSet({ ...line, note: text })}
        />
      </Stack>
    );
  }
  return (
    <Loaded query={query} failure="Failed to load the product’s choices.">
      {fields}
    </Loaded>
  );
}

/** A line's choices and note, which unfold to be changed. Hidden in a shop that takes neither. */
export function LineWishes({ line, onSet }: Props): ReactElement | null {
  const [isOpen, setOpen] = useState(!line.item && line.names !== undefined);
  if (!useSettings().data?.cutting_enabled && !line.wishText && !line.names) return null;
  if (isOpen) return <WishFields line={line} onSet={onSet} />;
  return (
    <Row>
      {line.wishText && (
        <Soft>
          <bdi>{line.wishText}</bdi>
        </Soft>
      )}
      <Button
        size="small"
        aria-label={`Cut or note of ${line.label}`}
        onClick={() => setOpen(true)}
      >
        {line.choices?.length ? 'Change cut' : line.names ? 'Names' : 'Note'}
      </Button>
    </Row>
  );
}
