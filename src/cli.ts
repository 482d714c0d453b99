#!/usr/bin/env node
import { main } from './cli/program.js';
import { tuneForShortRun } from './cli/tune.js';

tuneForShortRun();

// Setting the code, where `process.exit` would not, lets a slow pipe take all the output.
void main(process.argv.slice(2)).then((code) => (process.exitCode = code));
