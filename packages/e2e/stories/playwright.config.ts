import { defineConfig } from '@playwright/test';
import journeys from '../playwright.config';

export default defineConfig({
  outputDir: '../test-results/stories',
  timeout: 600_000,
  use: journeys.use,
  projects: [
    { name: 'check', testMatch: 'stories.spec.ts' },
    { name: 'record', testMatch: 'record.spec.ts' },
  ],
});
