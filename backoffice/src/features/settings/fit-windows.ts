// Delivery windows that lie outside the opening hours, and what fits them in.
import { WEEKDAYS, type Weekday } from '@asswad/domain';
import type { Settings } from '@asswad/sdk';

type Rules = Pick<Settings, 'opening_hours' | 'delivery_days' | 'delivery_windows'>;
type Rule = Rules['delivery_windows'][number];
type Span = Pick<Rule, 'starts' | 'ends'>;

/** Undefined where nothing of it is left. A day on which the shop only delivers has no hours to keep to. */
function fitted({ starts, ends }: Span, day: Weekday, rules: Rules): Span | undefined {
  const hours = rules.opening_hours[day];
  if (!hours || rules.delivery_days?.includes(day) === false) return { starts, ends };
  // One that runs until closing is not sold once it would start after that.
  if (!ends && starts >= hours.closes) return { starts, ends };
  const span = {
    starts: starts < hours.opens ? hours.opens : starts,
    ends: ends && ends > hours.closes ? hours.closes : ends,
  };
  return span.starts < (span.ends ?? hours.closes) ? span : undefined;
}

const isSame = (a: Span, b: Span | undefined): boolean =>
  a.starts === b?.starts && a.ends === b.ends;

export function findClashes(rules: Rules): (Span & { days: Weekday[] })[] {
  return rules.delivery_windows
    .map((rule) => ({
      ...rule,
      days: (rule.days ?? WEEKDAYS).filter((day) => !isSame(rule, fitted(rule, day, rules))),
    }))
    .filter(({ days }) => days.length > 0);
}

/** Each window is shortened to each day's hours, or dropped from that day. */
export function fitWindows(rules: Rules): Rule[] {
  return rules.delivery_windows.flatMap((rule) => {
    const parts: (Span & { days: Weekday[] })[] = [];
    for (const day of rule.days ?? WEEKDAYS) {
      const span = fitted(rule, day, rules);
      const part = parts.find((each) => isSame(each, span));
      if (part) part.days.push(day);
      else if (span) parts.push({ ...span, days: [day] });
    }
    return parts.map((part) =>
      part.days.length === WEEKDAYS.length ? { ...part, days: null } : part,
    );
  });
}
