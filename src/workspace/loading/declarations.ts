/** Gathers a module's top-level blocks by name, with overrides laid on, and notes what no engine would accept. */
import { posix } from 'node:path';
import { isName } from '../../syntax/characters.js';
import { lineAt } from '../../syntax/location.js';
import type { Attribute, Block, Body, Range } from '../../syntax/tree.js';
import { blocksOf, literalArgument } from '../block-parts.js';
import type { ModuleProblem } from '../model.js';
import { mergeBlocks } from './overrides.js';

const LABELS = new Map<string, readonly string[]>([
  ['resource', ['type', 'name']],
  ['data', ['type', 'name']],
  ['ephemeral', ['type', 'name']],
  ['variable', ['name']],
  ['output', ['name']],
  ['module', ['name']],
  ['provider', ['name']],
  ['check', ['name']],
  ['locals', []],
  ['terraform', []],
  ['import', []],
  ['moved', []],
]);

const NAME_RULE = 'start with a letter or underscore, and hold only letters, digits, underscores and dashes';

interface Declaration {
  readonly block: Block;
  /** The `check` block that holds it. */
  readonly check: Block | undefined;
}

/** Unique in a module, and fit to print. Undefined for a provider whose alias we can't read. */
function titleOf({ type, labels, body }: Block): string | undefined {
  const title = `${type} \`${labels.join('.')}`;
  if (type !== 'provider' || !body.attributes.has('alias')) return `${title}\``;
  const alias = literalArgument(body, 'alias');
  return alias !== undefined && isName(alias) ? `${title}.${alias}\`` : undefined;
}

export class Declarations {
  readonly named = new Map<string | Block, Declaration>();
  readonly locals = new Map<string, Attribute>();
  /** `terraform`, `import` and `moved` blocks. */
  readonly unnamed: Block[] = [];
  readonly problems: ModuleProblem[] = [];

  /** With a file unread, what seems to be missing may be in it. */
  constructor(private readonly isComplete: boolean) {}

  /** Override files come after all the others. */
  addFile(body: Body, overrides: boolean): void {
    for (const block of body.blocks) {
      if (!this.isWellLabelled(block)) continue;
      if (block.type === 'locals') this.addLocals(block, overrides);
      else if (block.labels.length === 0) this.unnamed.push(block);
      else if (overrides) this.override(block);
      else this.declare(block, undefined);
    }
  }

  malformed(message: string, range: Range): void {
    this.problems.push({ kind: 'malformed', message, range });
  }

  /** False too for a type that we don't know, which a newer release may. */
  private isWellLabelled({ type, labels, header }: Block): boolean {
    const expected = LABELS.get(type);
    if (!expected) return false;
    if (labels.length !== expected.length) {
      const wanted = ['no labels', 'one label, its name', 'two labels, its type and its name'][expected.length];
      this.malformed(`This \`${type}\` block must have ${wanted}.`, header);
      return false;
    }
    const invalid = labels.findIndex((label) => !isName(label));
    if (invalid < 0) return true;
    // Terraform 0.12 puts no rule on a provider's name.
    if (type !== 'provider') {
      this.malformed(`The ${expected[invalid]} of this \`${type}\` block must ${NAME_RULE}.`, header);
    }
    return false;
  }

  private declare(block: Block, check: Block | undefined): void {
    const title = titleOf(block);
    const first = title === undefined ? undefined : this.named.get(title);
    if (first) return this.duplicate(title!, block.header, first.block.header);
    this.named.set(title ?? block, { block, check });
    if (block.type !== 'check') return;
    for (const data of blocksOf(block.body, 'data')) if (this.isWellLabelled(data)) this.declare(data, block);
  }

  private override(block: Block): void {
    const title = titleOf(block);
    if (title === undefined) return;
    const base = this.named.get(title);
    if (base) this.named.set(title, { block: mergeBlocks(base.block, block), check: base.check });
    // A default provider configuration exists even when no block declares it.
    else if (block.type === 'provider' && !block.body.attributes.has('alias')) this.declare(block, undefined);
    else if (block.type !== 'ephemeral') this.nothingToOverride(title, block.header);
  }

  private addLocals({ body }: Block, overrides: boolean): void {
    for (const { header } of body.blocks) this.malformed('`locals` holds no blocks. Is an `=` missing?', header);
    for (const local of body.attributes.values()) {
      const first = this.locals.get(local.name);
      if (!isName(local.name)) this.malformed(`The name of this local value must ${NAME_RULE}.`, local);
      else if (first && !overrides) this.duplicate(`local value \`${local.name}\``, local, first);
      else if (!first && overrides) this.nothingToOverride(`local value \`${local.name}\``, local);
      else this.locals.set(local.name, local);
    }
  }

  private duplicate(title: string, range: Range, first: Range): void {
    const line = lineAt(first.file, first.start);
    const fileName = posix.basename(first.file.path).replace(/[`\p{C}]/gu, '?');
    const message = `The ${title} is already declared, on line ${line} of \`${fileName}\`.`;
    this.problems.push({ kind: 'duplicate', message, range });
  }

  private nothingToOverride(title: string, range: Range): void {
    if (this.isComplete) this.malformed(`This overrides the ${title}, which no other file declares.`, range);
  }
}
