// Runs in the scratch folder where Vendure is installed: `populate`, `server` or `worker`.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';

const load = createRequire(resolve('package.json'));
const vendure = load('@vendure/core');
const { AssetServerPlugin } = load('@vendure/asset-server-plugin');
const [role, url, port] = process.argv.slice(2);

const config = {
  apiOptions: { hostname: '127.0.0.1', port: Number(port) },
  authOptions: {
    tokenMethod: 'bearer',
    superadminCredentials: { identifier: 'bench', password: 'a password for the benchmark' },
  },
  dbConnectionOptions: { type: 'postgres', url, synchronize: role === 'populate' },
  paymentOptions: { paymentMethodHandlers: [vendure.dummyPaymentHandler] },
  logger: new vendure.DefaultLogger({ level: vendure.LogLevel.Error }),
  plugins: [
    AssetServerPlugin.init({ route: 'assets', assetUploadDir: resolve('assets') }),
    vendure.DefaultJobQueuePlugin.init({}),
    vendure.DefaultSearchPlugin.init({ indexStockStatus: true }),
  ],
};

async function populate() {
  const { importProductsFromCsv, populateCollections, populateInitialData } =
    load('@vendure/core/cli');
  const app = await vendure.bootstrap(config);
  const data = {
    defaultLanguage: 'en',
    defaultZone: 'Asia',
    countries: [{ name: 'India', code: 'IN', zone: 'Asia' }],
    taxRates: [{ name: 'Standard', percentage: 5 }],
    shippingMethods: [{ name: 'Free', price: 0 }],
    paymentMethods: [
      {
        name: 'cod',
        handler: {
          code: 'dummy-payment-handler',
          arguments: [{ name: 'automaticSettle', value: 'false' }],
        },
      },
    ],
    collections: JSON.parse(readFileSync('categories.json', 'utf8')).map((name) => ({
      name,
      filters: [
        { code: 'facet-value-filter', args: { facetValueNames: [name], containsAny: false } },
      ],
    })),
  };
  await populateInitialData(app, data);
  const context = await app.get(vendure.RequestContextService).create({ apiType: 'admin' });
  await app.get(vendure.ChannelService).update(context, {
    id: context.channelId,
    defaultCurrencyCode: 'INR',
    availableCurrencyCodes: ['INR'],
    pricesIncludeTax: true,
  });
  const { errors } = await importProductsFromCsv(app, resolve('products.csv'), 'en');
  if (errors?.length) throw new Error(errors.join('\n'));

  // One reindex does the work of the import's job for each product.
  const database = app.get(vendure.TransactionalConnection).rawConnection;
  await database.query('delete from job_record');
  await app.get(vendure.JobQueueService).start();
  await populateCollections(app, data);
  for (let quiet = 0; quiet < 5;) {
    await new Promise((wake) => setTimeout(wake, 1000));
    const open = await database.query(
      "select 1 from job_record where state in ('PENDING', 'RUNNING', 'RETRYING')",
    );
    quiet = open.length > 0 ? 0 : quiet + 1;
  }
  await database.query('analyze');
}

if (role === 'populate') await populate();
else if (role === 'server') await vendure.bootstrap(config);
else await (await vendure.bootstrapWorker(config)).startJobQueue();
process.send('ready');
