import { findBrowser } from '@pallu/tooling/testing';
import { defineConfig } from '@playwright/test';
import { RUN_ID } from './harness/build-copy';

export default defineConfig({
  testDir: 'journeys',
  testMatch: '**/*.spec.ts',
  outputDir: `test-results/${RUN_ID}`,
  globalSetup: './harness/build-copy.ts',
  forbidOnly: process.env.CI === 'true',
  workers: 1,
  // These only catch a hang: no journey depends on the machine's speed.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    actionTimeout: 20_000,
    locale: 'en-IN',
    timezoneId: 'Asia/Kolkata',
    // Otherwise a check may catch text halfway through a fade, or a carousel may move on.
    contextOptions: { reducedMotion: 'reduce' },
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findBrowser(process.env),
      args: [
        '--disable-quic',
        '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
      ],
    },
  },
  projects: [
    {
      name: 'phone',
      grepInvert: /@desktop/,
      use: { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true },
    },
    { name: 'desktop', grepInvert: /@phone/, use: { viewport: { width: 1440, height: 900 } } },
  ],
});
