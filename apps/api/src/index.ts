export { ConfigError, loadConfig, type Config } from './config';
export { startApi, type RunningApi } from './start';
