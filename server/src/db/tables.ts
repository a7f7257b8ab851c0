// The tables as the migrations leave them. Times are milliseconds since 1970, money is cents, and
// weights are thousandths.
import type { OrderStatus, Schemas } from '@asswad/sdk/types';
import type { ColumnType, Generated, Selectable } from 'kysely';

/** SQLite has no booleans, so both databases store 0 or 1. */
export type Flag = 0 | 1;

export function flag(value: boolean): Flag;
export function flag(value: boolean | undefined): Flag | undefined;
export function flag(value: boolean | undefined): Flag | undefined {
  return value === undefined ? undefined : value ? 1 : 0;
}

export interface Tables {
  /** One row for each kind of write that holds a lock; see `withLock`. That of `invoices` counts them. */
  versions: { name: 'accounts' | 'catalog' | 'settings' | 'invoices'; version: number };
  /** What the server keeps for itself: the signing key, and which mail server was tested. */
  server_state: { name: string; value: string };
  /** Only the settings that were saved, each as JSON. */
  settings: { name: string; value: string };
  policies: { name: Schemas['PolicyName']; text: string };
  users: {
    id: Generated<number>;
    username: string;
    username_key: string;
    email: string;
    email_key: string | null;
    /** Empty where the account has no password. */
    password_hash: string;
    first_name: string;
    last_name: string;
    phone_number: string;
    address: string;
    /** The name of a stored picture. */
    profile_picture: string | null;
    is_email_verified: Generated<Flag>;
    google_sub: string | null;
    google_email: string | null;
    /** Google then comes back only by being linked, and not by a matching address. */
    has_unlinked_google: Generated<Flag>;
    is_staff: Flag;
    is_owner: Flag;
    /** Null for all but those two. Other staff are managers. */
    limited_role: 'driver' | 'packer' | null;
    has_second_factor: Generated<Flag>;
    /** Set from the start of setting one up. */
    totp_secret: string | null;
    /** The 30 seconds of the last code that was used. */
    totp_step: Generated<number>;
    /** A JSON list of hashes. */
    recovery_codes: Generated<string>;
    has_account: Generated<Flag>;
    hand_slaughtered_only: Generated<Flag>;
    joined_at: number;
    search_text: string;
  };
  /** It is verified once it has been given a second factor's code. */
  sessions: { id: string; user_id: number; expires_at: number; is_verified: Generated<Flag> };
  /** `user_id` is who made it. */
  invitations: {
    id: Generated<number>;
    user_id: number;
    email: string;
    role: Schemas['StaffRole'];
    code_hash: string;
    expires_at: number;
  };
  push_subscriptions: {
    id: Generated<number>;
    user_id: number;
    endpoint: string;
    /** As JSON. */
    keys: string;
    /** The latest that it has been told of. */
    last_order: number;
    retry_at: Generated<number>;
  };
  /** `scopes` is a JSON list. */
  api_keys: {
    id: Generated<number>;
    name: string;
    scopes: string;
    token_hash: string;
    created_at: number;
    last_used_at: number | null;
  };
  /** `types` is a JSON list, and `last_event` the latest that has been looked at for it. */
  webhooks: {
    id: Generated<number>;
    url: string;
    types: string;
    secret: string;
    last_event: number;
  };
  webhook_deliveries: {
    id: Generated<number>;
    webhook_id: number;
    message_id: string;
    /** As JSON. */
    event: string;
    created_at: number;
    status: Generated<Schemas['WebhookDelivery']['status']>;
    attempts: Generated<number>;
    next_attempt_at: number;
    answer: Generated<string>;
  };
  /** Translations of what is not a product's or a category's own, by a digest of its English. */
  phrases: { digest: string; language: string; english: string; text: string };
  stop_reports: {
    id: Generated<number>;
    report_id: string;
    order_id: number;
    at: number;
    username: string;
    /** How the order differed from what its driver saw, until a manager has checked that. */
    difference: string | null;
    balance: number;
  };
  one_time_codes: {
    code_hash: string;
    purpose:
      | 'hand_over'
      | 'reset'
      | 'verification'
      | 'email_undo'
      | 'google_sign_in'
      | 'google_link';
    user_id: number | null;
    /** What the code is about: a session, an address, or as JSON a Google account or a former address. */
    subject: string;
    expires_at: number;
  };
  rate_counts: { key_hash: string; count: number; expires_at: number };
  blocked_contacts: {
    id: Generated<number>;
    contact: string;
    contact_key: string;
    reason: string;
    created_at: number;
    username: string;
  };
  categories: {
    id: Generated<number>;
    name: string;
    sort_name: string;
    slug: string;
    title: string;
    picture: string | null;
    is_sample: Flag;
    /** Null at the top. A parent has none itself. */
    parent_id: number | null;
    /** As JSON, here and for products and variants. */
    translations: Generated<string>;
  };
  /** `items` is a JSON list, as the API gives it. */
  shopping_lists: { id: Generated<number>; user_id: number; name: string; items: string };
  products: {
    id: Generated<number>;
    category_id: number;
    name: string;
    sort_name: string;
    slug: string;
    description: string;
    sku: Generated<string>;
    search_terms: Generated<string>;
    price: number | null;
    original_price: number | null;
    /** Only `inventory` changes it. */
    stock: ColumnType<number, 0, never>;
    track_stock: Flag;
    is_active: Flag;
    is_featured: Flag;
    is_sample: Flag;
    /** A JSON list. */
    tax_codes: Generated<string>;
    creation_key: string | null;
    /** Its id in the file that it was last imported from, and a digest of that file's headings. */
    source_key: string | null;
    source_layout: string | null;
    /** The count that an import last gave, which the next must not give again. */
    imported_stock: string | null;
    /** A JSON list of ids. With none, reading the product takes no further query. */
    option_groups: Generated<string>;
    /** These four are empty where they are not stated. */
    certifier: Generated<string>;
    slaughter: Generated<'' | 'hand' | 'machine'>;
    stunned: Generated<'' | 'yes' | 'no'>;
    origin: Generated<string>;
    /** A JSON list. */
    barcodes: Generated<string>;
    cost: number | null;
    supplier: Generated<string>;
    min_stock: Generated<number>;
    updated_at: Generated<number>;
    translations: Generated<string>;
  };
  option_groups: {
    id: Generated<number>;
    name: string;
    kind: Schemas['OptionKind'];
    is_sample: Generated<Flag>;
  };
  option_choices: {
    id: Generated<number>;
    group_id: number;
    name: string;
    fee: number;
    bags: number | null;
    position: number;
  };
  specials: {
    id: Generated<number>;
    name: string;
    starts_on: string;
    ends_on: string;
    show_prices: Flag;
  };
  /** Each has either a price or a percentage. */
  special_items: {
    id: Generated<number>;
    special_id: number;
    product_id: number;
    variant_id: number | null;
    price: number | null;
    percent: number | null;
    max_quantity: number | null;
  };
  occasions: {
    id: Generated<number>;
    name: string;
    description: string;
    order_by: string;
    /** A JSON list: each day's date, windows and capacity. */
    days: string;
    last_tag: Generated<number>;
  };
  occasion_items: {
    id: Generated<number>;
    occasion_id: number;
    product_id: number;
    variant_id: number | null;
    quota: number;
    deposit: number;
    asks_names: Flag;
  };
  /** Each is either a stored picture or a PDF. */
  certificates: {
    id: Generated<number>;
    certifier: string;
    expires_on: string;
    picture: string | null;
    pdf: Buffer | null;
  };
  variants: {
    id: Generated<number>;
    product_id: number;
    name: string;
    sku: Generated<string>;
    price: number;
    original_price: number | null;
    price_unit: Generated<Schemas['PriceUnit']>;
    nominal_weight: number | null;
    /** A JSON list, or null where the product's applies. */
    tax_codes: string | null;
    stock: ColumnType<number | null, null | undefined, never>;
    /** Null until staff order the variants by hand. */
    position: number | null;
    barcodes: Generated<string>;
    translations: Generated<string>;
    cost: number | null;
    imported_stock: string | null;
    creation_key: string | null;
  };
  product_images: {
    id: Generated<number>;
    product_id: number;
    picture: string;
    alt_text: string;
    is_main: Flag;
    position: number;
    creation_key: string | null;
  };
  imports: {
    id: Generated<number>;
    file_name: string;
    username: string;
    created_at: number;
    /** When it was last corrected, applied or undone. */
    touched_at: number;
    status: Schemas['Import']['status'];
    /** How often it was started, which tells one run from the next. */
    runs: Generated<number>;
    is_undoing: Generated<Flag>;
    has_changes: Generated<Flag>;
    error: string | null;
    /** These three are JSON. */
    choices: string;
    summary: string;
    moment: string;
  };
  /** Kept until the import is applied. */
  import_files: { import_id: number; bytes: Buffer };
  /** An import's long lists, each cut into batches. */
  import_parts: {
    import_id: number;
    kind: 'details' | 'marks' | 'rows' | 'plan' | 'done' | 'categories';
    position: number;
    content: string;
  };
  import_pictures: {
    id: Generated<number>;
    import_id: number | null;
    product_id: number;
    url: string;
    alt_text: string;
    status: Generated<'waiting' | 'fetched' | 'failed'>;
    claimed_until: Generated<number>;
    picture: string | null;
    /** Why it failed. */
    reason: Generated<string>;
  };
  /** `words` is a JSON list. */
  synonyms: { id: Generated<number>; words: string };
  missed_searches: {
    id: Generated<number>;
    words_key: string;
    q: string;
    count: number;
    last_at: number;
  };
  orders: {
    id: Generated<number>;
    key: string;
    status: OrderStatus;
    created_at: number;
    closed_at: number | null;
    user_id: number | null;
    user_name: string | null;
    user_email: string | null;
    /** Placed without an account. It may have joined one since, by its address. */
    is_guest: Generated<Flag>;
    customer_name: string;
    customer_email: string;
    contact_number: string;
    /** The address and the number in the form in which they are counted and blocked. */
    mailbox_key: string;
    phone_key: string;
    shipping_address: string;
    note: string;
    staff_notes: string;
    tracking_number: string | null;
    if_missing: Schemas['IfMissing'];
    call_above: number | null;
    /** The total that the customer last agreed to on the phone. */
    agreed_total: Generated<number>;
    delivery_date: string;
    window_id: number;
    window_starts: number;
    window_ends: number;
    /** On the shop's clock, such as `14:00`. */
    window_from: string;
    window_to: string;
    version: Generated<number>;
    currency: string;
    /** As JSON: every rate that the order was placed under, and what each comes to. */
    taxes: string;
    /** The fee rule that the order was placed under. */
    fee_tax: Generated<Schemas['FeeTax']>;
    delivery_fee: number;
    free_delivery_over: number;
    subtotal: number;
    is_fee_waived: Generated<Flag>;
    shipping_fee: number;
    discount_granted: Generated<number>;
    /** As much of the granted discount as the subtotal covers. */
    discount: number;
    total: number;
    payment_status: string;
    fulfilment: Generated<Schemas['Fulfilment']>;
    pay_by: Generated<Schemas['PayBy']>;
    is_refund_due: Generated<Flag>;
    hand_slaughtered_only: Generated<Flag>;
    /** Beside those of its lines. */
    dry_bags: Generated<number>;
    chilled_bags: Generated<number>;
    occasion_id: number | null;
    occasion_name: string | null;
    occasion_day: number | null;
    language: Generated<Schemas['Language']>;
    driver_id: number | null;
    driver_name: string | null;
    stop_position: number | null;
    /** Set where a moved occasion has left less than the usual time. */
    changeable_until: number | null;
    search_text: string;
  };
  order_items: {
    id: Generated<number>;
    order_id: number;
    product_id: number;
    variant_id: number | null;
    name: string;
    variant_name: string | null;
    picture: string | null;
    sku: Generated<string>;
    ordered_quantity: number;
    /** What is supplied, and holds stock. */
    quantity: number;
    price: number | null;
    price_unit: Schemas['PriceUnit'];
    nominal_weight: number | null;
    weight: number | null;
    /** A JSON list. */
    tax_codes: string;
    instead_of: string | null;
    is_packed: Flag;
    /** The order's version when this line last changed. */
    version: Generated<number>;
    line_total: number | null;
    /** Whose stock the line took, so that cancelling gives it back to the same place. */
    stock_source: 'product' | 'variant' | 'quota' | null;
    /** As JSON: each with its id, names and fee. */
    choices: Generated<string>;
    /** Of all its choices, for a piece. */
    fee: Generated<number>;
    note: Generated<string>;
    /** 0 unless it is cut to order. */
    bags: Generated<number>;
    /** These four as they were when it was ordered at a special's price. */
    special_id: number | null;
    special_name: string | null;
    special_limit: number | null;
    regular_price: number | null;
    /** For a piece. */
    deposit: Generated<number>;
    /** These two are JSON lists. */
    names: Generated<string>;
    tags: Generated<string>;
    /** For one `price_unit`, as it was when it was ordered. */
    cost: number | null;
  };
  events: {
    id: Generated<number>;
    at: number;
    type: string;
    order_id: number | null;
    product_id: number | null;
    username: string | null;
    /** As JSON. */
    data: string;
  };
  stock_movements: {
    id: Generated<number>;
    at: number;
    product_id: number;
    /** Null where the product's shared stock moved. */
    variant_id: number | null;
    delta: number;
    /** The stock that it left. */
    balance: number;
    reason: Schemas['Movement']['reason'];
    /** Of a piece that is wasted, where it is known. */
    cost: number | null;
    order_id: number | null;
    username: string | null;
    note: Generated<string>;
  };
  payments: {
    id: Generated<number>;
    order_id: number;
    at: number;
    /** The shop day. */
    date: string;
    /** What the shop kept. Below 0, a refund. */
    amount: number;
    change: number;
    taken_by: string;
    note: string;
    method: Generated<Schemas['PayBy']>;
    reference: Generated<string>;
  };
  /** How an order's cash rounding came to differ from what its invoice expected. */
  roundings: { id: Generated<number>; order_id: number; date: string; amount: number };
  /** When each month's statement was last mailed. */
  statements: { id: Generated<number>; user_id: number; month: string; mailed_at: number };
  cash_counts: {
    id: Generated<number>;
    date: string;
    driver: string;
    counted: number;
    is_by_owner: Flag;
    note: string;
    at: number;
    username: string;
  };
  /** No row is ever changed. */
  invoices: {
    number: number;
    order_id: number;
    revision: number;
    issued_at: number;
    date: string;
    bill_hash: string;
    /** The window that it names. */
    window_id: number;
    /** It takes back the one before it, and bills nothing. */
    is_void: Flag;
    /** As JSON: its amounts, less those of the revision before it. */
    booked: string;
    /** As JSON: all that it says. */
    content: string;
  };
  idempotency_keys: {
    key_hash: string;
    body_hash: string;
    /** Its caller, with whose account it goes. */
    user_id: number | null;
    /** As JSON. */
    answer: string;
    expires_at: number;
  };
  contact_messages: {
    id: Generated<number>;
    created_at: number;
    name: string;
    email: string;
    phone: string;
    message: string;
    is_read: Generated<Flag>;
  };
  mail: {
    id: Generated<number>;
    message_id: string;
    kind: Schemas['MailKind'];
    order_id: number | null;
    recipient: string;
    reply_to: string | null;
    subject: string;
    text_body: string;
    html_body: string;
    is_private: Generated<Flag>;
    /** The invoice to attach. */
    invoice_number: number | null;
    status: Schemas['MailStatus'];
    attempts: number;
    created_at: number;
    /** When it was last asked for: made, or sent again by staff. */
    queued_at: number;
    next_attempt_at: number;
    sent_at: number | null;
    last_error: string | null;
  };
}

export type Row<Table extends keyof Tables> = Selectable<Tables[Table]>;
