/** A run is over in seconds, so V8's inlining costs more time in compiling than it saves. */
export function tuneForShortRun(): void {
  process.getBuiltinModule('node:v8').setFlagsFromString('--no-turbo-inlining');
}
