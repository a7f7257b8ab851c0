// The second half of a double tap must not press what the first half brought under the finger.

const DOUBLE_TAP_MS = 500;
/** In pixels: how far apart the two halves may land. */
const REACH = 28;
const CONTROLS =
  'a, button, input, label, select, summary, textarea, tr, [role=button], [role=option], [role=menuitem]';

/** What brings a control under the finger without changing the document. */
const MOVES = ['scroll', 'transitionend', 'animationend'];

interface Tap {
  x: number;
  y: number;
  at: number;
  /** What was under the finger, and what it said. */
  seen: Map<Element, string>;
}

/** A button that now says something else is another button. */
const wordsOn = (element: Element): string =>
  element.matches(CONTROLS)
    ? `${element.getAttribute('aria-label') ?? ''} ${element.textContent}`
    : '';

const findControl = (element: Element): Element => element.closest(CONTROLS) ?? element;

function around({ x, y }: Pick<Tap, 'x' | 'y'>): Element[] {
  const steps = [-1, -0.5, 0, 0.5, 1].map((share) => share * REACH);
  return steps
    .flatMap((dx) => steps.flatMap((dy) => document.elementFromPoint(x + dx, y + dy) ?? []))
    .map(findControl);
}

const isNew = (element: Element, { seen }: Tap): boolean => seen.get(element) !== wordsOn(element);

/** New controls neither light up nor take a press until the double tap is over. */
function holdOffNewControls(tap: Tap): void {
  const held = new Set<HTMLElement>();
  let frame = 0;
  function hold(): void {
    for (const element of around(tap)) {
      if (!(element instanceof HTMLElement) || !element.matches(CONTROLS) || !isNew(element, tap))
        continue;
      element.style.pointerEvents = 'none';
      held.add(element);
    }
  }
  // Looking at every frame would take a fifth of the time that the page has to answer the tap.
  function holdSoon(): void {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(hold);
  }
  const changes = new MutationObserver(holdSoon);
  changes.observe(document, {
    subtree: true,
    childList: true,
    attributes: true,
    characterData: true,
  });
  for (const type of MOVES) addEventListener(type, holdSoon, true);
  addEventListener('pointermove', hold);
  holdSoon();
  setTimeout(() => {
    changes.disconnect();
    cancelAnimationFrame(frame);
    for (const type of MOVES) removeEventListener(type, holdSoon, true);
    removeEventListener('pointermove', hold);
    for (const element of held) element.style.pointerEvents = '';
  }, DOUBLE_TAP_MS);
}

let last: Tap | undefined;
let isSecond = false;

/** Whether the press in hand is the second half of a double tap. */
export const isSecondTap = (): boolean => isSecond;

/** Call it once. Keys are never held up, nor a tap elsewhere, nor a second on the same control. */
export function guardDoubleTaps(): void {
  let pressed: Tap | undefined;
  let isIgnored = false;

  function onEvent(event: MouseEvent): void {
    const { type, clientX: x, clientY: y, timeStamp: at } = event;
    if (type === 'pointerdown' && event.target instanceof Element) {
      const target = findControl(event.target);
      isSecond =
        last !== undefined &&
        at - last.at < DOUBLE_TAP_MS &&
        Math.max(Math.abs(x - last.x), Math.abs(y - last.y)) < REACH;
      isIgnored = isSecond && isNew(target, last as Tap);
      const seen = new Map([target, ...around({ x, y })].map((each) => [each, wordsOn(each)]));
      pressed = isIgnored ? undefined : { x, y, at, seen };
    }
    if (isIgnored) {
      event.preventDefault();
      event.stopPropagation();
    } else if (type === 'click' && pressed) {
      holdOffNewControls((last = { ...pressed, at }));
    }
    if (type === 'click') [pressed, isIgnored] = [undefined, false];
  }

  for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click'] as const)
    addEventListener(type, onEvent, true);
  addEventListener(
    'keydown',
    () => ([last, pressed, isIgnored, isSecond] = [undefined, undefined, false, false]),
    true,
  );
}

/** A button that stays where it is calls this when pressed, and is busy until it resolves. */
export function restOfDoubleTap(): Promise<void> {
  // A busy phone may hand over the second tap later than that, with its true time on it.
  last?.seen.clear();
  const left = last ? last.at + DOUBLE_TAP_MS - performance.now() : 0;
  return left > 0
    ? new Promise((resolve) => setTimeout(resolve, Math.min(left, DOUBLE_TAP_MS)))
    : Promise.resolve();
}
