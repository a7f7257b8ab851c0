// What the catalogue and an order hold, however they are filled. The lengths and amounts are the contract's.
export const NAME_LENGTH = 200;
export const SKU_LENGTH = 100;
export const MAX_CENTS = 99_999_999;
export const MAX_STOCK = 1_000_000;
export const MAX_VARIANTS = 250;
export const MAX_PICTURES = 50;
export const MAX_QUANTITY = 999;
export const MAX_ORDER_LINES = 200;
export const LINE_NOTE_LENGTH = 200;
