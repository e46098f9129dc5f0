export { expect } from '@playwright/test';
export { test } from './fixtures';
export { expectSoundPage } from './sound-page';
export { linkOpenedBy } from './watch';
