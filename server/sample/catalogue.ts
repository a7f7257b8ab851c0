// The sample shop. Its products and prices are made up; `art` names a picture in the Noto Emoji set.

interface SampleProduct {
  name: string;
  art: string | string[];
  description: string;
  /** One price, or a price for each variant. `8.99/lb` is by weight, for the pounds that the variant names. */
  price: string | Record<string, string>;
  stock: number;
  featured?: boolean;
}

interface SampleCategory {
  name: string;
  title: string;
  art: string;
  products: SampleProduct[];
}

const product = (
  name: string,
  art: SampleProduct['art'],
  description: string,
  price: SampleProduct['price'],
  stock: number,
): SampleProduct => ({ name, art, description, price, stock });

const featured = (...details: Parameters<typeof product>): SampleProduct => ({
  ...product(...details),
  featured: true,
});

// prettier-ignore
export const SAMPLE_CATEGORIES: SampleCategory[] = [
  {
    name: 'Fresh Fruit', title: 'Ripe today, or nearly', art: 'mango',
    products: [
      featured('Kent Mangoes', 'mango', 'Sweet and smooth, with hardly any fibre.', { 'Each': '1.99', 'Box of 9': '15.99' }, 60),
      featured('Seedless Watermelon', 'watermelon', 'Crisp and red right to the rind.', { 'Quarter': '3.49', 'Half': '5.49', 'Whole': '8.99' }, 30),
      product('Bananas', 'banana', 'Yellow with a hint of green, to last the week.', { 'Bunch of 5': '1.89', 'Bunch of 8': '2.89' }, 90),
      featured('Strawberries', 'strawberry', 'Bright berries, best within three days.', { '1 lb': '4.99', '2 lb': '8.99' }, 40),
      product('Gala & Granny Smith Apples', ['red-apple', 'green-apple'], 'One sweet, one sharp, in the same bag.', { '3 lb bag': '5.99', '5 lb bag': '8.99' }, 55),
      product('Clementines', 'tangerine', 'Easy to peel, and made for lunch boxes.', { '2 lb bag': '4.99', '5 lb box': '9.99' }, 48),
      product('Red Grapes', 'grapes', 'Seedless and firm, on the stem.', { '1 lb': '3.49', '2 lb': '6.49' }, 36),
      featured('Lemons & Limes', ['lemon', 'lime'], 'Thin-skinned and full of juice.', { '4 lemons': '2.99', '6 limes': '2.79' }, 80),
      product('Sweet Cherries', 'cherries', 'Dark and plump, while the season lasts.', { '1 lb': '6.99' }, 0),
      product('Golden Pineapple', 'pineapple', 'One whole fruit, ready to cut.', '4.99', 22),
    ],
  },
  {
    name: 'Vegetables & Herbs', title: 'For the pot and the salad bowl', art: 'leafy-green',
    products: [
      featured('Vine Tomatoes', 'tomato', 'Ripened on the vine, for salads and masala.', { '1 lb': '2.49', '3 lb': '6.49' }, 70),
      product('Cooking Onions', 'onion', 'The first thing into every pot.', { '3 lb bag': '2.99', '10 lb bag': '6.99' }, 85),
      product('Yellow Potatoes', 'potato', 'They hold their shape in a curry.', { '5 lb bag': '4.99', '10 lb bag': '7.99' }, 64),
      featured('Eggplant', 'eggplant', 'Glossy and firm, for baba ghanouj or bharta.', { 'Each': '2.29', '3 pieces': '5.99' }, 38),
      product('Garlic', 'garlic', 'Tight white heads with large cloves.', { '3 heads': '1.99', '1 lb bag': '4.49' }, 75),
      product('Ginger Root', 'ginger-root', 'Young, juicy and hot.', { '250 g': '1.99', '500 g': '3.49' }, 50),
      featured('Red Chillies', 'hot-pepper', 'Properly hot. A little goes far.', { '100 g': '1.49', '250 g': '3.29' }, 45),
      product('Mini Cucumbers', 'cucumber', 'Crunchy, with no need to peel.', { 'Pack of 6': '3.49' }, 42),
      featured('Fresh Mint', 'herb', 'One large bunch, for tea and chutney.', '1.49', 35),
      product('Carrots', 'carrot', 'Sweet enough for halwa.', { '2 lb bag': '2.49', '5 lb bag': '4.99' }, 58),
    ],
  },
  {
    name: 'Halal Meat', title: 'Cut fresh, the way you ask', art: 'cut-of-meat',
    products: [
      featured('Chicken Drumsticks', 'poultry-leg', 'Skin on, cleaned and ready to marinate.', { '2 lb': '7.99', '5 lb': '17.99' }, 40),
      featured('Lamb Shanks', ['meat-on-bone', 'ewe'], 'For nihari, mansaf and slow Sundays.', { '2 shanks': '18.99', '4 shanks': '35.99' }, 16),
      featured('Beef Rib Steak', 'cut-of-meat', 'Well marbled and cut an inch thick.', { '1 steak': '14.99', '2 steaks': '27.99' }, 18),
      featured('Whole Chicken', 'rooster', 'About 3 lb, whole or cut for curry.', { 'Whole': '12.99', 'Cut in 8': '13.99', 'Skinless, cut in 12': '14.99' }, 30),
      product('Goat, Curry Cut', 'goat', 'Mixed pieces on the bone.', { 'About 1 lb': '10.99/lb', 'About 3 lb': '10.49/lb' }, 20),
      product('Lean Ground Beef', 'cow', 'Ground each morning, for keema and kofta.', { 'About 1 lb': '8.99/lb', 'About 2 lb': '8.99/lb' }, 34),
      product('Lamb Shoulder', 'ewe', 'On the bone, for roasting or stewing.', { 'Half': '24.99', 'Whole': '46.99' }, 3),
      product('Whole Turkey', 'turkey', 'Frozen, for the big family table.', { '10 to 12 lb': '44.99', '14 to 16 lb': '59.99' }, 6),
    ],
  },
  {
    name: 'Fish & Seafood', title: 'Cleaned and kept on ice', art: 'fish',
    products: [
      product('Whole Sea Bream', 'fish', 'Scaled and gutted, ready for the grill.', { '1 fish': '9.99', '3 fish': '27.99' }, 18),
      product('Tiger Shrimp', 'shrimp', 'Raw, in the shell, frozen at sea.', { '1 lb': '13.99', '2 lb': '25.99' }, 24),
      product('Breaded Shrimp', 'fried-shrimp', 'From freezer to table in twelve minutes.', { '400 g': '9.49' }, 20),
      product('Cleaned Squid', 'squid', 'Tubes and tentacles, for a quick fry.', { '1 lb': '8.99' }, 14),
      product('Blue Crab', 'crab', 'Halved and cleaned, for crab masala.', { '1 lb': '10.99', '2 lb': '19.99' }, 10),
      product('Atlantic Lobster', 'lobster', 'One whole cooked lobster, frozen.', '21.99', 5),
    ],
  },
  {
    name: 'Dairy & Eggs', title: 'The cold shelf', art: 'cheese-wedge',
    products: [
      product('Whole Milk', 'glass-of-milk', '3.25%, for chai and home-made yogurt.', { '1 L': '3.29', '2 L': '5.49', '4 L': '7.29' }, 60),
      product('Large Eggs', ['egg', 'cooking'], 'Grade A, from free-run hens.', { 'Dozen': '4.49', 'Tray of 30': '10.49' }, 72),
      product('Unsalted Butter', 'butter', 'Churned from sweet cream.', { '250 g': '3.99', '454 g': '6.49' }, 44),
      product('Kashkaval Cheese', 'cheese-wedge', 'Mild and melting, made with microbial rennet.', { '250 g': '6.49', '500 g': '11.99' }, 26),
      product('Plain Yogurt', 'bowl-with-spoon', 'Thick, set and pleasantly sour.', { '750 g': '3.99', '1.8 kg': '7.99' }, 38),
      product('Crème Caramel', 'custard', 'Two cups, set without gelatin.', '3.49', 21),
      product('Vanilla Ice Cream', 'ice-cream', 'Made with whole vanilla beans.', { '500 mL': '4.99', '1.5 L': '9.99' }, 19),
    ],
  },
  {
    name: 'Bakery', title: 'Out of the oven this morning', art: 'flatbread',
    products: [
      featured('Tandoori Naan', 'flatbread', 'Soft, blistered and brushed with butter.', { 'Pack of 5': '3.99', 'Pack of 10': '7.49' }, 50),
      product('Sandwich Loaf', 'bread', 'Sliced, with a soft crumb.', { 'White': '2.99', 'Whole wheat': '3.29' }, 32),
      featured('Baguette', 'baguette-bread', 'Flour, water, salt and a long night.', '2.79', 24),
      featured('Butter Croissants', 'croissant', 'All butter, and very flaky.', { 'Pack of 4': '5.49', 'Pack of 8': '9.99' }, 20),
      product('Sesame Bagels', 'bagel', 'Boiled, then baked.', { 'Half dozen': '4.99', 'Dozen': '8.99' }, 22),
      product('Apple Pie', 'pie', 'Nine inches, in an all-butter crust.', '9.99', 8),
      featured('Strawberry Cream Cake', 'shortcake', 'Light sponge with fresh cream.', { 'Slice': '4.49', 'Whole': '26.99' }, 9),
      product('Belgian Waffles', 'waffle', 'Six waffles, ready for the toaster.', '4.79', 17),
    ],
  },
  {
    name: 'Rice & Pantry', title: 'What every meal starts from', art: 'cooked-rice',
    products: [
      featured('Basmati Rice', ['cooked-rice', 'sheaf-of-rice'], 'Aged, extra-long grains that stay apart.', { '2 lb': '5.49', '10 lb': '18.99', '20 lb': '34.99' }, 65),
      product('Whole Wheat Atta', 'sheaf-of-rice', 'Stone-ground flour for soft roti.', { '10 lb': '10.99', '20 lb': '18.99' }, 40),
      featured('Red Kidney Beans', 'beans', 'Dried, for rajma and chili.', { '2 lb': '4.49', '4 lb': '7.99' }, 52),
      featured('Extra Virgin Olive Oil', 'olive', 'Cold pressed, green and peppery.', { '500 mL': '9.99', '1 L': '17.99', '3 L': '46.99' }, 33),
      featured('Wildflower Honey', 'honey-pot', 'Raw and unfiltered.', { '500 g': '8.99', '1 kg': '15.99' }, 28),
      product('Crushed Tomatoes', 'canned-food', 'Only tomatoes and a little salt.', { '796 mL can': '2.29', 'Case of 6': '11.99' }, 70),
      product('Fine Sea Salt', 'salt', 'A 750 g shaker.', '2.49', 46),
      product('Spaghetti', 'spaghetti', 'Durum wheat, 900 g.', '2.99', 54),
      product('Pickled Cucumbers', 'pickle', 'In brine, the kind that goes in a shawarma.', { '660 g jar': '4.29' }, 27),
    ],
  },
  {
    name: 'Ready Meals', title: 'Heat it and sit down', art: 'stuffed-flatbread',
    products: [
      product('Falafel', 'falafel', 'Chickpeas, parsley and cumin. Fried this morning.', { '6 pieces': '3.99', '12 pieces': '6.99' }, 30),
      product('Chicken Shawarma Pita', 'stuffed-flatbread', 'With garlic sauce and pickles.', { 'Regular': '7.99', 'Large': '10.49' }, 18),
      product('Beef Mantu', 'dumpling', 'Afghan dumplings, frozen, to steam at home.', { '12 pieces': '9.99', '24 pieces': '17.99' }, 16),
      product('Butter Chicken with Rice', 'curry-rice', 'Mild and creamy. Serves one.', '8.99', 20),
      product('Chicken Kabsa', 'shallow-pan-of-food', 'Spiced rice under roast chicken.', { 'For two': '16.99', 'Family tray': '39.99' }, 8),
      product('Lamb & Vegetable Stew', 'pot-of-food', 'Simmered for three hours.', { '500 mL': '8.49', '1 L': '14.99' }, 12),
      product('Beef Pepperoni Pizza', 'pizza', 'Twelve inches, frozen, with halal beef pepperoni.', '8.99', 15),
      product('Fattoush Salad', 'green-salad', 'With sumac dressing on the side.', '6.49', 11),
    ],
  },
  {
    name: 'Snacks & Sweets', title: 'For tea time and guests', art: 'cookie',
    products: [
      product('Roasted Peanuts', 'peanuts', 'In the shell, lightly salted.', { '400 g': '3.49', '1 kg': '7.49' }, 44),
      product('Chestnuts', 'chestnut', 'Score them and roast for twenty minutes.', { '1 lb': '6.99' }, 19),
      product('Chocolate Chip Cookies', 'cookie', 'A dozen, soft in the middle.', '4.99', 29),
      product('Milk Chocolate', 'chocolate-bar', 'Smooth and creamy.', { '100 g bar': '2.49', '5 bars': '10.99' }, 66),
      product('Fruit Candies', ['candy', 'lollipop'], 'Wrapped one by one, with no gelatin.', { '250 g': '3.29', '1 kg': '10.99' }, 37),
      product('Buttered Popcorn', 'popcorn', 'A big bag to share.', '2.99', 31),
      product('Salted Pretzels', 'pretzel', 'Baked until they snap. 400 g.', '3.49', 25),
    ],
  },
  {
    name: 'Tea & Drinks', title: 'Something to pour', art: 'teapot',
    products: [
      product('Cardamom Black Tea', 'teapot', 'Loose Ceylon leaves with crushed pods.', { '250 g': '6.49', '500 g': '11.49' }, 41),
      product('Gunpowder Green Tea', 'teacup-without-handle', 'The one for Moroccan mint tea.', { '250 g': '5.49', '500 g': '9.49' }, 33),
      product('Arabic Coffee', 'hot-beverage', 'Finely ground, with or without cardamom.', { 'Plain, 450 g': '10.99', 'Cardamom, 450 g': '11.99' }, 28),
      product('Apple Juice Boxes', 'beverage-box', 'Pure juice, with nothing added.', { 'Pack of 8': '4.49', 'Case of 32': '15.99' }, 36),
      product('Mango Lassi', 'cup-with-straw', 'Yogurt and mango, blended here.', { '350 mL': '3.99', '1 L': '8.99' }, 14),
      product('Coconut Water', 'coconut', 'From young green coconuts.', { '500 mL': '2.49', '1 L': '4.29' }, 39),
      product('Yerba Mate', 'mate', 'Loose leaf, as it is drunk in Syria.', { '250 g': '4.99' }, 23),
    ],
  },
];

export const SAMPLE_SEARCH_TERMS: Record<string, string | undefined> = {
  'Tandoori Naan': 'bread roti',
  'Sandwich Loaf': 'bread toast',
  Baguette: 'bread',
  'Sesame Bagels': 'bread',
  'Red Chillies': 'hot pepper',
  Spaghetti: 'pasta',
};
