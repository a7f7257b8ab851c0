/** Each is a page under `/settings`. `words` are what else it is searched for by. */
export const SETTINGS_TOPICS = [
  {
    id: 'ordering',
    title: 'Ordering',
    text: 'Pause ordering, and the warning of low stock',
    words: 'closed holiday message',
  },
  {
    id: 'brand',
    title: 'Name, logo and announcement',
    text: 'What heads the shop, its mail and its invoices',
    words: 'banner notice',
  },
  {
    id: 'details',
    title: 'Shop details',
    text: 'Phone, e-mail, address and social links',
    words: 'contact Instagram Facebook WhatsApp',
  },
  {
    id: 'hours',
    title: 'Hours and delivery',
    text: 'Opening hours, delivery days and time zone',
    words: 'timezone',
  },
  {
    id: 'delivery',
    title: 'Delivery windows and area',
    text: 'Windows, orders per window, postal codes and closed dates',
    words: 'same-day cutoff capacity minimum Friday Jumuah',
  },
  {
    id: 'pickup',
    title: 'Pickup',
    text: 'Let shoppers collect, in windows of its own',
    words: 'collect',
  },
  {
    id: 'counter',
    title: 'Meat counter',
    text: 'Cut to order, and halal facts',
    words: 'butcher options labels sample',
  },
  {
    id: 'prices',
    title: 'Prices and fee',
    text: 'When shoppers see prices, the currency and the delivery fee',
    words: 'free hidden',
  },
  {
    id: 'payments',
    title: 'Ways to pay',
    text: 'Cash, card, e-Transfer and buying on account',
    words: 'Interac debit owes',
  },
  { id: 'taxes', title: 'Taxes', text: 'Province, rates and tax number', words: 'HST GST PST QST' },
  {
    id: 'about',
    title: 'About the shop',
    text: 'Halal certifier, figures and highlights',
    words: '',
  },
  {
    id: 'policies',
    title: 'Policies',
    text: 'The privacy page, and the one on delivery and refunds',
    words: 'returns',
  },
  { id: 'mail', title: 'Mail', text: 'Send a test mail', words: 'e-mail SMTP' },
  {
    id: 'google',
    title: 'Google sign-in',
    text: 'How to let shoppers log in without a password',
    words: '',
  },
  { id: 'backups', title: 'Backups', text: 'Back up now, or download one', words: 'restore' },
] as const;
