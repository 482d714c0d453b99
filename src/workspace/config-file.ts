/** Turns the text of a config file into a `Config`, or into an error that names the line. */
import picomatch from 'picomatch';
import type { Document } from 'yaml';
import { UsageError } from '../common/errors.js';
import { yaml } from '../common/libraries.js';
import { configSchema } from './config-schema.js';
import type { Config } from './config.js';
import { joinPath, upwardsFrom } from './paths.js';

const MAX_LENGTH = 256 * 1024;

type OneOrMore = string | string[] | undefined;

const pathsIn = (texts: OneOrMore): string[] =>
  [texts ?? []].flat().map((text) => joinPath('.', text.replaceAll('\\', '/')));

/** Later globs win, and one that starts with `!` takes paths out again. */
function matcher(globs: OneOrMore, spellings = (path: string): string[] => [path]): (path: string) => boolean {
  const tests = pathsIn(globs).map((glob) => {
    const text = glob.replace(/^!/, '');
    const matches = picomatch(text, { dot: true, noextglob: true, nonegate: true });
    return { wanted: text === glob, matches: (path: string) => matches(path) || (path === '.' && text === '**') };
  });
  return (path) => tests.findLast(({ matches }) => spellings(path).some(matches))?.wanted ?? false;
}

function offsetOf(document: Document, keys: readonly PropertyKey[]): number {
  const { isMap, isNode, isScalar } = yaml();
  const parent = document.getIn(keys.slice(0, -1), true);
  const key = isMap(parent) && parent.items.find((item) => isScalar(item.key) && item.key.value === keys.at(-1))?.key;
  const node = key || document.getIn(keys, true);
  return (isNode(node) && node.range?.[0]) || 0;
}

export function parseConfig(name: string, text: string, knownRules?: readonly string[]): Omit<Config, 'path'> {
  if (text.length > MAX_LENGTH) throw new UsageError(`${name} is larger than the limit of ${MAX_LENGTH / 1024} KiB.`);
  const { LineCounter, parseDocument } = yaml();
  const lineCounter = new LineCounter();
  // Without pretty errors, a message never quotes the file, which may have been named by mistake.
  const document = parseDocument(text, { lineCounter, prettyErrors: false, logLevel: 'error' });
  const at = (offset: number, message: string): string => `${name}:${lineCounter.linePos(offset).line}: ${message}`;
  const about = (keys: readonly PropertyKey[], message: string): string =>
    at(offsetOf(document, keys), keys.length > 0 ? `\`${keys.join('.')}\`: ${message}` : message);

  const [malformed] = document.errors;
  if (malformed) throw new UsageError(at(malformed.pos[0], `not valid YAML: ${malformed.message}`));
  let data: unknown;
  try {
    data = document.toJS() ?? {};
  } catch (error) {
    throw new UsageError(`${name}: not valid YAML: ${(error as Error).message}`);
  }

  const { data: file, error } = configSchema.safeParse(data);
  if (!file) {
    const messages = error.issues.flatMap((issue) =>
      issue.code === 'unrecognized_keys'
        ? issue.keys.map((key) => about([...issue.path, key], 'no such setting'))
        : about(issue.path, issue.message),
    );
    throw new UsageError(messages.slice(0, 10).join('\n'));
  }
  const rules = new Map(Object.entries(file.rules ?? {}));
  const unknownRule = knownRules && [...rules.keys()].find((rule) => !knownRules.includes(rule));
  if (unknownRule !== undefined) {
    throw new UsageError(about(['rules', unknownRule], `no such rule. The rules are ${knownRules?.join(', ')}.`));
  }

  const kinds = [
    ['root', matcher(file.roots)],
    ['published', matcher(file.published)],
    ['private', matcher(file.private)],
  ] as const;
  const version = file['tofu-version'] ?? file['terraform-version'];
  return {
    rules,
    providerSchemas: pathsIn(file['provider-schemas']),
    release: version === undefined ? undefined : { engine: file['tofu-version'] ? 'tofu' : 'terraform', version },
    isIgnored: matcher(file.ignore, upwardsFrom),
    kindOf: (folder) => kinds.find(([, matches]) => matches(folder))?.[0],
    environments: (file.environments ?? []).map((entry) => ({
      appliesTo: entry.roots === undefined ? () => true : matcher(entry.roots),
      names: [entry.name ?? []].flat(),
      workspace: entry.workspace,
      varFiles: pathsIn(entry['var-files']),
    })),
  };
}
