import { describeDoubt, pluralize } from '@asswad/domain';
import { type Schemas } from '@asswad/sdk';
import { Alert, Button, TextField } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { lineKey, type DraftLine } from '../../entities/order/order-lines.ts';
import { listChoices, toLine, type Choice } from '../../entities/order/product-choices.ts';
import { useWrite } from '../../lib/action.ts';
import { fieldMessages } from '../../lib/failures.ts';
import { Soft } from '../../ui/Panel.tsx';
import { api } from '../../providers/api.ts';
import { Modal } from '../../ui/Modal.tsx';
import { TextBox } from '../../ui/TextBox.tsx';

type Line = Schemas['MatchedLine'];

interface Props {
  onAdd: (lines: DraftLine[], notes: string[]) => void;
  onClose: () => void;
}

/** Each match's best variant, with the pieces that the line asks for, and then its others. */
function listOffers({ matches, items }: Line): Choice[] {
  return matches.flatMap((product, at) => {
    const [all, item] = [listChoices(product, items[at]), items[at]];
    const best = all.filter(({ attribute }) => attribute === item?.attribute);
    return [
      ...best.map((each) => ({ ...each, quantity: item?.quantity ?? 1 })),
      ...all.filter((each) => !best.includes(each)),
    ];
  });
}

export function PasteListDialog({ onAdd, onClose }: Props): ReactElement {
  const [text, setText] = useState('');
  const [picked, setPicked] = useState<Record<number, string>>({});
  const matching = useWrite({
    mutationFn: async () => (await api.post('/product/list-matches/', { body: { text } })).lines,
    onSuccess: () => setPicked({}),
  });
  const rows = matching.data?.map((line, at) => {
    const offers = listOffers(line);
    const key = picked[at] ?? (line.is_certain && offers[0] ? lineKey(offers[0]) : 'note');
    const offer = offers.find((each) => lineKey(each) === key);
    const isInDoubt = line.items.some(
      (item) =>
        !item.is_amount_certain &&
        item.product === offer?.product &&
        item.attribute === offer.attribute,
    );
    return { line, offers, key, offer, isInDoubt };
  });
  const lines = rows?.flatMap(({ offer }) => (offer ? toLine(offer) : [])) ?? [];
  const notes =
    rows?.flatMap(({ key, line, offer, isInDoubt }) =>
      offer && isInDoubt
        ? describeDoubt(line.text, offer.quantity, offer.label)
        : key === 'note'
          ? line.text
          : [],
    ) ?? [];

  return (
    <Modal
      isWide
      title="Paste a list"
      actions={
        rows?.length ? (
          <>
            <Button onClick={matching.reset}>Edit the list</Button>
            <Button
              variant="contained"
              onClick={() => {
                onAdd(lines, notes);
                onClose();
              }}
            >
              Add {pluralize(lines.length, 'item')}
            </Button>
          </>
        ) : (
          <>
            <Button onClick={onClose}>Cancel</Button>
            <Button
              variant="contained"
              disabled={matching.isPending || !text.trim()}
              onClick={() => matching.mutate()}
            >
              Find them
            </Button>
          </>
        )
      }
      onClose={() => (!text.trim() || confirm('Close it, and lose this list?')) && onClose()}
    >
      {rows?.length ? (
        rows.map(({ line, offers, key, isInDoubt }, at) => (
          <div key={at}>
            <Soft>
              <bdi>{line.text}</bdi>
            </Soft>
            <TextField
              select
              value={key}
              helperText={
                isInDoubt
                  ? 'Check the amount. What they wrote goes in the note too.'
                  : key === 'note' &&
                    !line.is_certain &&
                    (offers.length > 0
                      ? 'No exact match, or sold out. See the choices.'
                      : 'Not found.')
              }
              slotProps={{ select: { native: true }, htmlInput: { 'aria-label': line.text } }}
              onChange={({ target }) => setPicked({ ...picked, [at]: target.value })}
            >
              {offers.map((offer) => (
                <option key={lineKey(offer)} value={lineKey(offer)} disabled={offer.isSoldOut}>
                  {offer.quantity} × {offer.label} · {offer.wishText && `${offer.wishText} · `}
                  {offer.hint}
                </option>
              ))}
              <option value="note">Keep it as a note</option>
              <option value="skip">Leave it out</option>
            </TextField>
          </div>
        ))
      ) : (
        <TextBox
          multiline
          autoFocus
          minRows={8}
          label="The caller’s list"
          helperText={
            rows
              ? 'That names nothing to buy.'
              : 'One thing a line, or with commas. Up to 100 things.'
          }
          value={text}
          onChange={setText}
        />
      )}
      {matching.error && (
        <Alert severity="error">
          Failed to read the list. {fieldMessages(matching.error).text ?? matching.error.message}
        </Alert>
      )}
    </Modal>
  );
}
