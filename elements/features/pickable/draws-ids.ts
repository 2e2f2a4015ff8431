import { type Env, key } from '../../../src/index.js';

export const DRAWS_IDS = key<boolean>('context', 'draws ids');

/** Whether a command is being compiled for picking, which needs its outline and none of its colours. */
export const drawsIds = (env: Env): boolean => env.get(DRAWS_IDS) === true;
