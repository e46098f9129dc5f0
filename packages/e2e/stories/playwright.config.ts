import { defineConfig } from '@playwright/test';
import journeys from '../playwright.config';

export default defineConfig({
  outputDir: '../test-results/stories',
  timeout: 600_000,
  use: { ...journeys.use, viewport: { width: 360, height: 900 } },
  projects: [
    { name: 'check', testMatch: 'stories.spec.ts' },
    { name: 'record', testMatch: 'record.spec.ts' },
  ],
});
