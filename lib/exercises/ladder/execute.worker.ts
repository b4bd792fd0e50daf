import { expose } from 'comlink';
import { executeAll } from './execute';

const api = { executeAll, ready(): void {} };
export type ExecuteApi = typeof api;

expose(api);
