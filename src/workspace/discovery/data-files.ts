/** Which roots may read a file through `file()`, `templatefile()`, `fileset()` and their kin, without running them. */
import { entryFor } from '../../common/collections.js';
import type { Expression } from '../../syntax/tree.js';
import { unwrap, visit } from '../../syntax/walk.js';
import { writtenString } from '../block-parts.js';
import type { Module } from '../model.js';
import { isLocalSource } from '../module-source.js';
import { isWithin, joinPath, upwardsFrom } from '../paths.js';
import { visitModule } from '../visit-module.js';
import type { Survey } from './survey.js';

/** In a pattern, stands for any text. */
const ANY = '\0';
/** Opens a pattern that starts at the top of the workspace rather than at the root. */
const TOP = '\x01';
const MAX_STEPS = 200;

const READER = /^(core::)?(templatefile|file(set|exists|md5|base64)?|file(base64)?sha\d+)$/;
/** A call that reads a file, or of a remote module. */
const MAY_READ = /file\w{0,20}\s*\(|source"?\s*[=:]\s*"[^.]/;
/** The part of a string that climbs, up to where it ends or is computed. */
const CLIMB = /(?:\.\.[/\\]|[/\\]\.\.(?=")|"\.\.(?="))[\w ./\\-]*/g;

interface Place {
  readonly root: string;
  readonly module: Module;
}

/** The paths that an expression may give, with `ANY` for each part that only a run could tell. */
function patternsOf(expression: Expression, place: Place, budget = { steps: MAX_STEPS }): string[] {
  if (--budget.steps < 0) return [ANY];
  const of = (inner: Expression): string[] => patternsOf(inner, place, budget);
  const joined = (parts: readonly string[][]): string[] =>
    parts.reduce(
      (starts, ends) => {
        const few = starts.length * ends.length > 16 ? [ANY] : ends;
        return starts.flatMap((start) => few.map((end) => start + end));
      },
      [''],
    );
  const node = unwrap(expression);
  switch (node.kind) {
    case 'string':
      return [node.value.replaceAll('\\', '/')];
    case 'template':
      return joined(node.parts.map(of));
    case 'conditional':
      return [...of(node.whenTrue), ...of(node.whenFalse)];
    case 'attribute': {
      const scope = node.source.kind === 'name' ? node.source.name : undefined;
      if (scope === 'path') return [`${TOP}${node.name === 'module' ? place.module.folder : place.root}`];
      const local = scope === 'local' ? place.module.locals.get(node.name) : undefined;
      return local ? of(local.value) : [ANY];
    }
    case 'call': {
      const [first, ...rest] = node.args;
      if (!first || node.expands) return [ANY];
      if (/^(abspath|pathexpand)$/.test(node.name)) return of(first);
      if (node.name === 'dirname') return of(first).map((path) => (path.includes(ANY) ? ANY : `${path}/..`));
      if (node.name !== 'format' || first.kind !== 'string') return [ANY];
      const pieces = first.value.split(/%[-\d.]*[svd]/);
      if (pieces.length !== rest.length + 1) return [ANY];
      return joined(pieces.flatMap((piece, index) => [[piece], rest[index] ? of(rest[index]) : ['']]));
    }
    default:
      return [ANY];
  }
}

/** Whether the path is the pattern's literal pieces in order, with anything between them. */
function fits(path: string, pattern: string): boolean {
  const [start = '', ...pieces] = pattern.split(ANY);
  const end = pieces.pop();
  if (end === undefined) return path === start;
  if (!path.startsWith(start)) return false;
  let at = start.length;
  for (const piece of pieces) {
    const found = path.indexOf(piece, at);
    if (found < 0) return false;
    at = found + piece.length;
  }
  return path.length - end.length >= at && path.endsWith(end);
}

/** Relative to the workspace. What comes before a `..` that follows a computed part says nothing. */
function anchored(pattern: string, root: string): string {
  const computed = pattern.indexOf(ANY);
  const lastClimb = pattern.lastIndexOf('../');
  if (computed >= 0 && lastClimb > computed) return ANY + pattern.slice(lastClimb + 3);
  if (computed === 0)
    return (
      ANY +
      pattern
        .slice(1)
        .replace(/^\.?\//, '')
        .replaceAll('/./', '/')
    );
  return pattern.startsWith(TOP) ? joinPath('.', pattern.slice(1)) : joinPath(root, pattern);
}

export class DataFiles {
  private readonly climbs = new Map<string, readonly string[]>();
  private readonly readers = new Map<string, boolean>();
  private varFileClimbs: Map<string | undefined, string[]> | undefined;

  constructor(private readonly survey: Survey) {}

  /** Those of the paths that a plan of this folder may read. Only a folder that gets near one is parsed. */
  readBy(root: string, paths: readonly string[]): string[] {
    const tree = new Set([root]);
    for (const folder of tree) for (const callee of this.survey.likelyCallees(folder)) tree.add(callee);
    const reachable = this.withinReach(root, [...tree], paths);
    if (reachable.length === 0) return [];
    const modules = [...tree].filter((folder) => this.mayRead(folder)).map((one) => this.survey.readableModule(one));
    if (modules.includes(undefined)) return reachable;
    const patterns = modules.flatMap((module) => this.patternsIn({ root, module: module! }));
    return reachable.filter((path) => patterns.some((pattern) => fits(path, pattern)));
  }

  /** A path is in one of the modules' folders, or some text that they or their var files hold climbs to it. */
  private withinReach(root: string, tree: readonly string[], paths: readonly string[]): string[] {
    const fromVarFiles = this.climbsInVarFiles();
    const inputs = [undefined, ...upwardsFrom(root)].flatMap((owner) => fromVarFiles.get(owner) ?? []);
    const starts = tree.flatMap((folder) =>
      [...this.climbsIn(folder), ...inputs].flatMap((climb) => [joinPath(folder, climb), joinPath(root, climb)]),
    );
    return paths.filter(
      (path) =>
        tree.some((folder) => isWithin(path, folder)) ||
        starts.some((start) => start === '.' || path.startsWith(start)),
    );
  }

  private patternsIn(place: Place): string[] {
    const patterns: string[] = [];
    const add = (found: readonly string[]): number => patterns.push(...found.map((one) => anchored(one, place.root)));
    visitModule(place.module, (node) => {
      if (node.kind !== 'call' || !READER.test(node.name) || !node.args[0]) return;
      const paths = patternsOf(node.args[0], place);
      if (node.name.endsWith('fileset')) {
        const globs = node.args[1] ? patternsOf(node.args[1], place) : [ANY];
        const loosened = globs.map((glob) => glob.replace(/\*\*\/?|[*?]|[[{].*/g, ANY));
        add(paths.flatMap((folder) => loosened.map((glob) => `${folder}/${glob}`)));
        return;
      }
      add(paths);
      // A template can read other files in turn.
      const reads = (path: string): boolean => /file\w{0,20}\(/.test(this.survey.text(anchored(path, place.root)));
      if (node.name.endsWith('templatefile') && paths.some(reads)) add([ANY]);
    });
    // A remote module may read whatever path it is handed.
    for (const call of place.module.calls.values()) {
      if (isLocalSource(writtenString(call.source) ?? './')) continue;
      for (const { value } of call.arguments.values()) {
        visit(value, (node) => {
          if (node.kind !== 'string' && node.kind !== 'template' && node.kind !== 'attribute') return;
          const paths = patternsOf(node, place).filter((path) => /\/[^/]/.test(path.split(ANY)[0]!));
          add(paths.flatMap((path) => [path, `${path}/${ANY}`]));
          return false;
        });
      }
    }
    return patterns;
  }

  private mayRead(folder: string): boolean {
    return entryFor(this.readers, folder, () => this.survey.textsIn(folder).some((text) => MAY_READ.test(text)));
  }

  private climbsIn(folder: string): readonly string[] {
    return entryFor(this.climbs, folder, () => [...new Set(this.survey.textsIn(folder).flatMap(climbsInText))]);
  }

  private climbsInVarFiles(): Map<string | undefined, string[]> {
    if (!this.varFileClimbs) {
      this.varFileClimbs = new Map();
      for (const path of this.survey.layout.varFiles) {
        const owner = this.survey.layout.ownerOf(path);
        const climbs = [...(this.varFileClimbs.get(owner) ?? []), ...climbsInText(this.survey.text(path))];
        this.varFileClimbs.set(owner, [...new Set(climbs)]);
      }
    }
    return this.varFileClimbs;
  }
}

function climbsInText(text: string): string[] {
  const climbs = [...text.matchAll(CLIMB)].map(([climb]) => climb.replaceAll('\\', '/').replace(/^["/]/, ''));
  return /dirname\(\s*(abspath\(\s*)?path\./.test(text) ? [...climbs, '..'] : climbs;
}
