import { expose } from 'comlink';
import { train } from './train';

expose(train);
