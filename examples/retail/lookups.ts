import { lookup, type Principal } from 'countersign';
import { z } from 'zod';
import { order, product, user, type User } from './records.ts';
import type { Shop } from './shop.ts';

export const orderId = z.string().describe('Such as #W0000000, with the #');

const scope = 'shop:read';
const sameText = (one: string, other: string) => one.toLowerCase() === other.toLowerCase();

export function retailLookups(shop: Shop) {
  // The backend has signed the customer in, so a search can find that customer and nobody else.
  function identify(principal: Principal, matches: (customer: User) => boolean) {
    const customer = shop.user(principal.id);
    return customer && matches(customer) ? { user_id: principal.id } : undefined;
  }

  return {
    find_user_id_by_email: lookup({
      description: 'The customer’s user id, by e-mail address',
      scope,
      input: z.object({ email: z.string() }),
      output: z.object({ user_id: z.string() }),
      run: (input, { principal }) => identify(principal, ({ email }) => sameText(email, input.email)),
    }),

    find_user_id_by_name_zip: lookup({
      description: 'The customer’s user id, by name and zip code',
      scope,
      input: z.object({ first_name: z.string(), last_name: z.string(), zip: z.string() }),
      output: z.object({ user_id: z.string() }),
      run: ({ first_name, last_name, zip }, { principal }) =>
        identify(
          principal,
          ({ name, address }) =>
            sameText(name.first_name, first_name) &&
            sameText(name.last_name, last_name) &&
            address.zip === zip,
        ),
    }),

    get_user_details: lookup({
      description: 'The customer’s profile, payment methods and order ids',
      scope,
      input: z.object({ user_id: z.string() }),
      output: user,
      run: ({ user_id }, { principal }) => (user_id === principal.id ? shop.user(user_id) : undefined),
    }),

    get_order_details: lookup({
      description: 'Status, items and payments of one of the customer’s orders',
      scope,
      input: z.object({ order_id: orderId }),
      output: order,
      run: ({ order_id }, { principal }) => shop.order(principal.id, order_id),
    }),

    get_product_details: lookup({
      description: 'A product with all its variants. A product id is not an item id',
      scope,
      input: z.object({ product_id: z.string() }),
      output: product,
      run: ({ product_id }) => shop.product(product_id),
    }),

    list_all_product_types: lookup({
      description: 'The name and id of every product',
      scope,
      input: z.object({}),
      output: z.object({ products: z.array(product.pick({ name: true, product_id: true })) }),
      run: () => ({ products: shop.products().map(({ name, product_id }) => ({ name, product_id })) }),
    }),
  };
}
