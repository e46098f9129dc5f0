import { script } from '../src/script.js';
import { conclude, runVitestWithPostgres } from '../src/suites.js';

script(async (args) => conclude([await runVitestWithPostgres(['--project=api-*', ...args])]));
