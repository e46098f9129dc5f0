import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { defaultClientConditions } from 'vite';
import { shopPorts } from './src/ports.js';
import { catalogueUrls } from './src/words/vite-plugin.js';

/**
 * Stands in for the production servers, which tell each app where the other parts are.
 * @param {Record<string, string>} origins
 * @returns {import('vite').Plugin}
 */
function runtimeConfig(origins) {
  return {
    name: 'pallu:runtime-config',
    configureServer(server) {
      server.middlewares.use('/config.json', (_request, response) => {
        response.setHeader('Content-Type', 'application/json');
        response.end(JSON.stringify(origins));
      });
    },
  };
}

/**
 * Writes .br and .gz beside each script and style sheet, so that no server compresses them again.
 * @type {import('vite').Plugin}
 */
const precompress = {
  name: 'pallu:precompress',
  applyToEnvironment: ({ name }) => name === 'client',
  async writeBundle({ dir = 'dist' }) {
    const assets = join(dir, 'assets');
    const names = (await readdir(assets)).filter((name) => /\.(js|css|json)$/.test(name));
    await Promise.all(
      names.map(async (name) => {
        const file = join(assets, name);
        const content = await readFile(file);
        await writeFile(`${file}.br`, await promisify(brotliCompress)(content));
        await writeFile(`${file}.gz`, await promisify(gzip)(content, { level: 9 }));
      }),
    );
  },
};

/**
 * The Vite settings that both single-page apps share.
 * @param {'storefront' | 'admin'} app
 * @returns {import('vite').UserConfig}
 */
export function spaConfig(app) {
  const { env } = process;
  const ports = shopPorts(env);
  const origins = {
    apiUrl: env.API_URL || `http://localhost:${ports.API_PORT}`,
    shopUrl: env.SHOP_URL || `http://localhost:${ports.SHOP_PORT}`,
    adminUrl: env.ADMIN_URL || `http://localhost:${ports.ADMIN_PORT}`,
  };
  return {
    plugins: [react(), runtimeConfig(origins), catalogueUrls(app), precompress],
    resolve: { conditions: ['@pallu/source', ...defaultClientConditions] },
    server: { port: app === 'admin' ? ports.ADMIN_PORT : ports.SHOP_PORT, strictPort: true },
    // An inlined font would need `data:` in the content security policy.
    build: { assetsInlineLimit: 0, manifest: true },
    clearScreen: false,
  };
}
