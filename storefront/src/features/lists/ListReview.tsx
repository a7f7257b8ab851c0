import { describeDoubt, MAX_ORDER_LINES, pluralize } from '@asswad/domain';
import { useState, type ReactElement } from 'react';
import { toCartLine } from '../../stores/cart-line.ts';
import { addNotes, hasRoomForNotes, MAX_NOTES_LENGTH } from '../../stores/cart-notes.ts';
import { addToCart } from '../../stores/cart.ts';
import { ActionBar } from '../../ui/ActionBar.tsx';
import { Button } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { notify } from '../../ui/notify.ts';
import { chooseFirst, listOffers, type Choice, type MatchedLine } from './choices.ts';
import styles from './Lists.module.css';
import { MatchedRow } from './MatchedRow.tsx';

interface Props {
  lines: MatchedLine[];
  /** By a line's place and text, so that they outlast an edit further down. */
  choices: Record<string, Choice | undefined>;
  onChoose: (key: string, choice: Choice) => void;
  onEdit: () => void;
  onAdded: () => void;
}

export function ListReview({ lines, choices, onChoose, onEdit, onAdded }: Props): ReactElement {
  const [isAdded, setAdded] = useState(false);
  const rows = lines.map((line, at) => {
    const key = `${at} ${line.text}`;
    const choice = choices[key] ?? chooseFirst(line);
    return { key, line, choice, offer: listOffers(line).find((each) => each.key === choice.key) };
  });
  const toAdd = rows.flatMap(({ offer, choice }) =>
    offer ? toCartLine(offer.product, offer.variant, choice.quantity, offer.wishes) : [],
  );
  const notes = rows.filter(({ choice }) => choice.key === 'note').map(({ line }) => line.text);
  const doubts = rows.flatMap(({ line, choice, offer }) =>
    offer && choice.isInDoubt ? describeDoubt(line.text, choice.quantity, offer.label) : [],
  );

  function addAll(): void {
    if (!hasRoomForNotes([...notes, ...doubts]))
      notify(
        'error',
        `Notes to the shop hold at most ${MAX_NOTES_LENGTH} characters. Please leave some out.`,
      );
    else if (!addToCart(...toAdd))
      notify('error', `A cart holds at most ${MAX_ORDER_LINES} different items.`);
    else {
      addNotes([...notes, ...doubts]);
      setAdded(true);
      onAdded();
    }
  }
  return (
    <>
      <Notice tone={notes.length + doubts.length > 0 ? 'info' : 'success'}>
        <strong>
          We found {toAdd.length} of {pluralize(lines.length, 'thing')}.
        </strong>{' '}
        {notes.length > 0 &&
          `${notes.length} ${notes.length === 1 ? 'goes' : 'go'} to the shop as a note. `}
        {doubts.length > 0 && `Please check the amount of ${doubts.length}. `}
        Tap a name to change it.
      </Notice>
      <ul className={styles.review} aria-label="Your list">
        {rows.map(({ key, line, choice }) => (
          <MatchedRow
            key={key}
            line={line}
            choice={choice}
            onChange={(next) => onChoose(key, next)}
          />
        ))}
      </ul>
      <ActionBar>
        <Button tone="secondary" onClick={onEdit}>
          Edit
        </Button>
        <Button wide disabled={isAdded || toAdd.length + notes.length === 0} onClick={addAll}>
          {toAdd.length > 0 ? `Add all ${toAdd.length} to cart` : 'Keep as a note'}
        </Button>
      </ActionBar>
    </>
  );
}
