import { existsSync } from 'node:fs';
import { PUBLIC_ONLY, type AddressPolicy } from './adapters/public-network';
import { razorpayGateway } from './adapters/razorpay';
import { shiprocket } from './adapters/shiprocket';
import { smtpMailer } from './adapters/smtp';
import { whatsAppMessenger } from './adapters/whatsapp';
import { ConfigError, loadConfig, type Config } from './config';
import type { Shop } from './context';
import { connect, sqliteFileOf, using } from './maintenance/open-database';
import { settlerOf } from './modules/payments';
import type { SignInGuard } from './modules/shipping';
import {
  CONNECTION_NAMES,
  CONNECTIONS,
  listConnections,
  variablesOf,
  type Connection,
  type ConnectionName,
  type ConnectionRow,
  type Values,
} from './modules/site/connections';
import { systemClock, type Clock } from './platform/clock';
import { isSqliteDamaged } from './platform/db';
import { Sealer } from './platform/sealer';

type Connected = Pick<Shop, 'config' | 'mailer' | 'messenger' | 'gateway' | 'settler' | 'courier'>;
type Stored = Partial<Record<ConnectionName, Values>>;

/** What the owner typed, read as the variables that it stands for. The environment wins. */
function layUnder(host: Config, stored: Stored, policy: AddressPolicy): Config {
  let config = host;
  for (const name of CONNECTION_NAMES) {
    const [values, { setting }] = [stored[name], CONNECTIONS[name]];
    if (!values || host[setting]) continue;
    const read = loadConfig({ ...variablesOf(name, values), ...host.environment });
    config = {
      ...config,
      [setting]: read[setting],
      mailFrom: config.mailFrom ?? read.mailFrom,
      typed: { ...config.typed, [setting]: policy },
    };
  }
  return config;
}

/** Nothing if it is removed, cannot be decrypted, or leaned on a variable that the host has since unset. */
function valuesOf(host: Config, { name, sealed }: ConnectionRow): Values | undefined {
  const values = sealed ? (new Sealer(host).open(name, sealed) as Values | undefined) : undefined;
  try {
    layUnder(host, { [name]: values }, PUBLIC_ONLY);
    return values;
  } catch (error) {
    if (error instanceof ConfigError) return undefined;
    throw error;
  }
}

function storedIn(host: Config, rows: ConnectionRow[]): Stored {
  const current = rows.filter(({ retiredAt }) => retiredAt === null);
  return Object.fromEntries(current.map((row) => [row.name, valuesOf(host, row)]));
}

/** For a command that runs beside the shop. A database that is missing, damaged or too old adds nothing. */
export async function withConnections(host: Config): Promise<Config> {
  const file = sqliteFileOf(host);
  if (!host.databaseUrl && (!existsSync(file) || isSqliteDamaged(file))) return host;
  const rows = await using(connect(host, systemClock), listConnections).catch(() => []);
  return layUnder(host, storedIn(host, rows), PUBLIC_ONLY);
}

/** Keeps a process's configuration and adapters equal to what the owner has connected. */
export class Connector {
  readonly #host: Config;
  readonly #clock: Clock;
  readonly #guard: SignInGuard;
  readonly #policy: AddressPolicy;
  #rows: ConnectionRow[] | undefined;
  #stored: Stored = {};
  #looks = { begun: 0, followed: 0 };

  constructor(host: Config, clock: Clock, guard: SignInGuard, policy = PUBLIC_ONLY) {
    this.#host = host;
    this.#clock = clock;
    this.#guard = guard;
    this.#policy = policy;
  }

  /** Before each job, and each request that may use a service. */
  async follow(shop: Shop): Promise<void> {
    const look = ++this.#looks.begun;
    const rows = await listConnections(shop.db);
    // Answers can come out of order.
    if (look < this.#looks.followed) return;
    this.#looks.followed = look;
    if (JSON.stringify(rows) === JSON.stringify(this.#rows)) return;
    [this.#rows, this.#stored] = [rows, storedIn(this.#host, rows)];
    Object.assign(shop, this.preview({}));
    const lost = this.thatAre('lost');
    if (lost.length > 0)
      shop.log.warn({ lost }, 'Without their secrets.key or SECRETS_KEY, connect these again');
  }

  /** The configuration and adapters, as they would be after these changes. */
  preview(changes: Stored, guard = this.#guard): Connected {
    const host = this.#host;
    const config = layUnder(host, { ...this.#stored, ...changes }, this.#policy);
    const { smtpUrl, typed, whatsApp, razorpay } = config;
    const gateway = razorpay && razorpayGateway(razorpay);
    // Play money must confirm nothing once the shop has taken real money.
    const isReal = this.hasLiveKeys(config);
    const former = this.#formerKeys()
      .filter(({ keyId }) => !(isReal && keyId.startsWith('rzp_test_')))
      .map((keys) => razorpayGateway(keys));
    return {
      config,
      mailer: smtpUrl ? smtpMailer(smtpUrl, typed.smtpUrl) : undefined,
      messenger: whatsApp && whatsAppMessenger(whatsApp, this.#clock),
      gateway,
      settler: settlerOf(gateway ? [gateway, ...former] : former),
      courier: config.shiprocket && shiprocket(config.shiprocket, guard),
    };
  }

  #formerKeys(): NonNullable<Config['razorpay']>[] {
    const host = this.#host;
    return (this.#rows ?? []).flatMap((row) => {
      if (row.name !== 'razorpay' || (row.retiredAt === null && !host.razorpay)) return [];
      const values = valuesOf(host, row);
      return (values && loadConfig({ ...host.environment, ...values }).razorpay) ?? [];
    });
  }

  /** In use, or lately removed. */
  hasLiveKeys({ razorpay }: Config): boolean {
    return [razorpay, ...this.#formerKeys()].some((keys) => keys?.keyId.startsWith('rzp_live_'));
  }

  describe(name: ConnectionName): Pick<Connection, 'state' | 'version'> & { values?: Values } {
    const row = this.#rows?.find((each) => each.name === name && each.retiredAt === null);
    const [version, values] = [row?.id ?? '', this.#stored[name]];
    if (this.#host[CONNECTIONS[name].setting]) return { state: 'host', version };
    return { state: values ? 'on' : row?.sealed ? 'lost' : 'off', version, values };
  }

  thatAre(state: Connection['state']): ConnectionName[] {
    return CONNECTION_NAMES.filter((name) => this.describe(name).state === state);
  }
}
