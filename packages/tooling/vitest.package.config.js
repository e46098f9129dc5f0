import { defineConfig } from 'vitest/config';
import { ROOT } from './src/workspace.js';

// Apart from `npm test`, because installing the tarballs needs the npm registry.
export default defineConfig({
  root: ROOT,
  test: { include: ['packages/e2e/package/*.test.ts'], testTimeout: 300_000, hookTimeout: 600_000 },
});
