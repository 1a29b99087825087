import type { Database, Order, Variant } from './records.ts';

// An invented shop, for when RETAIL_DATA names no other.

export const TINY_INSTRUCTIONS = `You help one signed-in customer of an online shop.
Look an order up before you speak of it. A pending order can be cancelled, or its address, payment or items changed.
Items of a delivered order can be returned or exchanged, once. The customer confirms each change before it happens.
A refund reaches a gift card at once, and other methods in 5 to 7 business days. Hand anything else to a person.`;

const smallKettle = { item_id: '5100000001', options: { size: '1L' }, available: true, price: 34.9 };
const largeKettle = { item_id: '5100000002', options: { size: '2L' }, available: true, price: 47.25 };
const steelKettle = { item_id: '5100000003', options: { size: '3L' }, available: false, price: 61.4 };
const greenLamp = { item_id: '5200000001', options: { color: 'green' }, available: true, price: 82.15 };
const brassLamp = { item_id: '5200000002', options: { color: 'brass' }, available: true, price: 129.99 };

const kettle = { name: 'Kettle', product_id: '5100000000' };
const lamp = { name: 'Desk Lamp', product_id: '5200000000' };

const street = { address2: '', city: 'Portland', state: 'OR', country: 'USA', zip: '97205' };
const homes = {
  mara_lind_1001: { ...street, address1: '12 Alder Street' },
  theo_park_1002: { ...street, address1: '480 Birch Avenue' },
};

const variants = (...all: Variant[]) => Object.fromEntries(all.map((variant) => [variant.item_id, variant]));
const line = (product: typeof kettle, { item_id, price, options }: Variant) => ({
  ...product,
  item_id,
  price,
  options,
});

const order = (
  order_id: string,
  user_id: keyof typeof homes,
  status: string,
  payment_method_id: string,
): Order => ({
  order_id,
  user_id,
  address: homes[user_id],
  items: [line(kettle, smallKettle), line(lamp, greenLamp)],
  fulfillments: [],
  status,
  payment_history: [{ transaction_type: 'payment', amount: 117.05, payment_method_id }],
});

export const TINY_SHOP: Database = {
  products: {
    [kettle.product_id]: { ...kettle, variants: variants(smallKettle, largeKettle, steelKettle) },
    [lamp.product_id]: { ...lamp, variants: variants(greenLamp, brassLamp) },
  },
  users: {
    mara_lind_1001: {
      name: { first_name: 'Mara', last_name: 'Lind' },
      address: homes.mara_lind_1001,
      email: 'mara.lind@example.com',
      payment_methods: {
        gift_card_11: { id: 'gift_card_11', source: 'gift_card', balance: 20 },
        credit_card_12: { id: 'credit_card_12', source: 'credit_card', brand: 'visa', last_four: '4242' },
        paypal_13: { id: 'paypal_13', source: 'paypal' },
      },
      orders: ['#W1000001', '#W1000002'],
    },
    theo_park_1002: {
      name: { first_name: 'Theo', last_name: 'Park' },
      address: homes.theo_park_1002,
      email: 'theo.park@example.com',
      payment_methods: { paypal_21: { id: 'paypal_21', source: 'paypal' } },
      orders: ['#W1000003'],
    },
  },
  orders: {
    '#W1000001': order('#W1000001', 'mara_lind_1001', 'pending', 'gift_card_11'),
    '#W1000002': order('#W1000002', 'mara_lind_1001', 'delivered', 'credit_card_12'),
    '#W1000003': order('#W1000003', 'theo_park_1002', 'pending', 'paypal_21'),
  },
};
