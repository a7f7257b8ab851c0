// What the catalogue holds, however it is filled. The lengths and amounts are the contract's.
export const NAME_LENGTH = 200;
export const SKU_LENGTH = 100;
export const DESCRIPTION_LENGTH = 10_000;
export const SEARCH_TERMS_LENGTH = 1000;
export const MOST_CENTS = 99_999_999;
export const MOST_STOCK = 1_000_000;
export const MOST_VARIANTS = 250;
export const MOST_PICTURES = 50;
