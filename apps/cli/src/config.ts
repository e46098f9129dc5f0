import { existsSync } from 'node:fs';
import { resolve } from 'node:path';

export type Environment = Record<string, string | undefined>;

export const DEMO_OWNER = { email: 'owner@example.com', password: 'demo-password' };

/** Where the server's /etc, /opt and /var are. Tests give a folder of their own. */
export const SERVER_ROOT = resolve(process.env.PALLU_ROOT ?? '/');
export const { PATH } = process.env;

/** The process's variables, with those of `.env` beneath them. */
export function readEnvironment(): Environment {
  if (existsSync('.env')) process.loadEnvFile('.env');
  return process.env;
}

/**
 * The demo's password is public and its orders are play, so it takes only harmless settings from
 * an environment that may describe a real shop: no host, database, mail server or keys.
 */
export function demoEnvironment(env: Environment): Environment {
  return {
    SHOP_PORT: env.SHOP_PORT,
    ADMIN_PORT: env.ADMIN_PORT,
    API_PORT: env.API_PORT,
    RATE_LIMITS: env.RATE_LIMITS,
    PICTURES_AHEAD: env.PICTURES_AHEAD,
    LOG_LEVEL: env.LOG_LEVEL || 'warn',
    DATA_DIR: env.DATA_DIR ? resolve(env.DATA_DIR, 'demo') : resolve('demo-data'),
    OWNER_EMAIL: DEMO_OWNER.email,
    OWNER_PASSWORD: DEMO_OWNER.password,
    OIDC_NAME: 'Demo ID',
    DAILY_BACKUP: 'off',
  };
}
