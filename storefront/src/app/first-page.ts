// What the top of a page is made from. The server loads it to draw the page, and on a host that
// only serves files, the entry script does while React is still loading.
import type { Category, Product, Settings } from '@asswad/sdk';
import { chooseDefaultView, type ListingView } from '../lib/aisles.ts';
import { parseListing, toAisleFilter } from '../lib/listing-address.ts';
import {
  categoriesQuery,
  categoryQuery,
  listPartQuery,
  nextDeliveryQuery,
  productQuery,
  productsQuery,
  settingsQuery,
  type PublicQuery,
} from '../lib/public-queries.ts';

export interface FirstPage {
  settings: Settings;
  /** Only a page of the catalogue has them. */
  categories?: Category[];
  category?: Category;
  product?: Product;
  listed?: Product[];
}

export type Load = <Data>(query: PublicQuery<Data>) => Promise<Data>;

export async function loadFirstPage(
  { pathname, search }: { pathname: string; search: string },
  load: Load,
  chosenView?: ListingView,
): Promise<FirstPage> {
  const [, screen, id] =
    /^\/(|shop|(?:categories|product)page(?=\/(\d+)))(?:\/\d*)?\/?$/.exec(pathname) ?? [];
  const categories = screen === undefined ? undefined : load(categoriesQuery);
  async function loadListing(): Promise<Product[]> {
    const { page, filter } = parseListing(new URLSearchParams(search));
    const wanted = id ? { ...toAisleFilter(filter), category: Number(id) } : filter;
    const view = chosenView ?? chooseDefaultView((await categories) ?? []);
    return (await load(view === 'list' ? listPartQuery(1, wanted) : productsQuery(page, wanted)))
      .rows;
  }
  const isCategory = screen === 'categoriespage';
  const loaded = await Promise.all([
    load(settingsQuery),
    categories,
    isCategory ? load(categoryQuery(Number(id))) : undefined,
    screen === 'productpage' ? load(productQuery(Number(id))) : undefined,
    isCategory || screen === 'shop' ? loadListing() : undefined,
    screen === '' && load(nextDeliveryQuery),
  ]);
  return {
    settings: loaded[0],
    categories: loaded[1],
    category: loaded[2],
    product: loaded[3],
    listed: loaded[4],
  };
}
