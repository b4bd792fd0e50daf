import { expose } from 'comlink';
import { execute } from './execute';

const api = { execute, ready(): void {} };
export type ExecuteApi = typeof api;

expose(api);
