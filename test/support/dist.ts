import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const PROJECT = fileURLToPath(new URL('../..', import.meta.url));

/** The built files under test: `dist`, unless PREPLAN_DIST names another build. */
export const DIST = path.resolve(PROJECT, process.env.PREPLAN_DIST ?? 'dist');
export const CLI = path.join(DIST, 'cli.js');
export const ACTION = path.join(DIST, 'action.js');
