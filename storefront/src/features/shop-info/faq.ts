import type { Schemas, Settings } from '@asswad/sdk';
import { dollars, spokenTime } from '../../lib/format.ts';

export const WEEK: Schemas['Weekday'][] = [
  'monday',
  'tuesday',
  'wednesday',
  'thursday',
  'friday',
  'saturday',
  'sunday',
];

export const dayName = (day: string): string => day.charAt(0).toUpperCase() + day.slice(1);

function deliveryDays({ delivery_days, opening_hours }: Settings): string {
  const days = WEEK.filter((day) => delivery_days?.includes(day) ?? opening_hours[day] !== null);
  const others = WEEK.filter((day) => !days.includes(day));
  const listOf = (some: string[]): string => new Intl.ListFormat('en').format(some.map(dayName));
  if (others.length === 0) return 'every day';
  return others.length <= 2 ? `every day except ${listOf(others)}` : `on ${listOf(days)}`;
}

/** While prices are hidden, no amount is named before the order, not even the fee's. */
function fee({ delivery_fee, free_delivery_over, price_visibility }: Settings): string {
  if (delivery_fee === '0.00') return 'No. Delivery is free.';
  if (price_visibility === 'hidden')
    return 'Larger orders are delivered free. Smaller ones have a flat fee, which you see with your prices.';
  return `Orders over ${dollars(free_delivery_over)} are delivered free. Others have a fee of ${dollars(delivery_fee)}.`;
}

const PRICES_ARE_SHOWN = {
  hidden: 'As soon as you have ordered: on your order’s page, and in the email that we send you.',
  checkout: 'At checkout. You see each price and the total before you place the order.',
  full: 'Beside each product, with the total in your cart.',
};

/** The answers are written from the settings, so that they cannot go out of date. */
export function faqOf(settings: Settings): [question: string, answer: string][] {
  const { same_day_cutoff, phone, halal_certifier, price_visibility } = settings;
  return [
    [
      'Do you deliver on the same day?',
      `Yes. Order before ${spokenTime(same_day_cutoff)} on a delivery day and it comes that day. Later orders come on the next delivery day.`,
    ],
    [
      'When can I order, and when do you deliver?',
      `You can order 24/7. We deliver ${deliveryDays(settings)}.`,
    ],
    [
      'Can I change my order?',
      `Yes, up to 2 hours before delivery. ${phone ? `Call us on ${phone}` : 'Send us a message'} with your order number.`,
    ],
    ['When do I see the prices?', PRICES_ARE_SHOWN[price_visibility]],
    ['Is there a delivery fee?', fee(settings)],
    ['How do I pay?', 'In cash, at the door. We never ask for a card.'],
    [
      'Is everything halal?',
      `Yes, 100%.${halal_certifier && ` We are certified by ${halal_certifier}.`}`,
    ],
  ];
}
