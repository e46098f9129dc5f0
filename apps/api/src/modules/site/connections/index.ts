export { CONNECTIONS, CONNECTION_NAMES, readValues, variablesOf } from './services';
export type { ConnectionName, Values } from './services';
export { connectionSchema, type Connection } from './schemas';
export { listConnections, replaceConnection, sweepConnections, type ConnectionRow } from './store';
