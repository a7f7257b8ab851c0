interface Product {
  category: number;
  halal: { slaughter: string | null };
}

/** Whether "hand-slaughtered only" rules it out. Among meat, what is not stated is not taken for hand-slaughtered. */
export const isNotHandSlaughtered = (
  { category, halal: { slaughter } }: Product,
  meatCategories: number[],
): boolean => (slaughter ? slaughter !== 'hand' : meatCategories.includes(category));
