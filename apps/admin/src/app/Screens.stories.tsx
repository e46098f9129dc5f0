import { screensOf } from '@pallu/ui/stories';
import type { Meta } from '@storybook/react-vite';
import { createMemoryRouter, RouterProvider } from 'react-router-dom';
import { api, queryClient } from '../data/client';
import { paths } from '../data/paths';
import { Providers } from './Providers';
import { routes } from './routes';

export default { title: 'Back office screens', tags: ['!autodocs'] } satisfies Meta;

const screen = screensOf({
  who: 'owner',
  frame: /^\/api\/(shop|auth\/session)$/,
  queries: queryClient,
  open: (path) => (
    <Providers>
      <RouterProvider router={createMemoryRouter(routes, { initialEntries: [path] })} />
    </Providers>
  ),
});

async function order(): Promise<string> {
  const { items } = await api.orders.list({ status: 'processing', limit: 1 });
  return paths.order(items[0]?._id ?? '');
}

async function live(): Promise<string> {
  const { items } = await api.lives.list();
  return paths.live(items[0]?._id ?? '');
}

export const Today = screen(paths.today);
export const TodayEmpty = screen(paths.today, 'empty');
export const TodayLoading = screen(paths.today, 'loading');
export const TodayFailed = screen(paths.today, 'failed');

export const Sell = screen(paths.sell);
export const SellEmpty = screen(paths.sell, 'empty');
export const SellLoading = screen(paths.sell, 'loading');
export const SellFailed = screen(paths.sell, 'failed');

export const Live = screen(live);
export const LivesEmpty = screen(paths.lives, 'empty');
export const LiveLoading = screen(live, 'loading');
export const LiveFailed = screen(live, 'failed');

export const Counter = screen(paths.counter);
export const CounterEmpty = screen(paths.counter, 'empty');
export const CounterLoading = screen(paths.counter, 'loading');
export const CounterFailed = screen(paths.counter, 'failed');

export const Orders = screen(paths.orders);
export const OrdersEmpty = screen(paths.orders, 'empty');
export const OrdersLoading = screen(paths.orders, 'loading');
export const OrdersFailed = screen(paths.orders, 'failed');

export const Order = screen(order);
export const OrderNotFound = screen(paths.order('0'.repeat(24)), 'empty');
export const OrderLoading = screen(order, 'loading');
export const OrderFailed = screen(order, 'failed');

export const Products = screen(paths.products);
export const ProductsEmpty = screen(paths.products, 'empty');
export const ProductsLoading = screen(paths.products, 'loading');
export const ProductsFailed = screen(paths.products, 'failed');

export const Reports = screen(paths.reports);
export const ReportsEmpty = screen(paths.reports, 'empty');
export const ReportsLoading = screen(paths.reports, 'loading');
export const ReportsFailed = screen(paths.reports, 'failed');
