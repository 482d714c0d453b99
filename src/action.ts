import { main } from './action/main.js';
import { tuneForShortRun } from './cli/tune.js';

tuneForShortRun();
void main();
