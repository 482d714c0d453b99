/** Generates expressions that are mostly, but not always, of the shape that their place needs. */
import { FUNCTION_NAMES } from '../../src/evaluate/functions/index.js';
import { CLASHES, FORMS, LITERALS, ODDMENTS, OF_ANY_SHAPE, SPELLINGS, WORDS } from './grammar.js';
import { TYPED, VARIABLES } from './leaves.js';
import type { Random } from './random.js';

/** References that may stand in an expression, each with its shape. */
export type References = readonly (readonly [text: string, shape: string])[];

const SCALARS = ['string', 'string', 'number', 'bool'];
const SHAPE_WORDS = new Set([...SCALARS, 'record', 'list', 'set', 'map', 'many', 'scalar', 'T', 'U']);
const WRONG_SHAPE_PERCENT = 4;
const NULL_PERCENT = 2;
const CLASH_PERCENT = 15;
const WILD_PERCENT = 10;
/** `indent` would have the engine allocate any number of spaces, and `templatestring` takes only a reference. */
const WILD_FUNCTIONS = FUNCTION_NAMES.filter((name) => name !== 'indent' && name !== 'templatestring');

export const LEAVES: References = [
  ...VARIABLES.map(({ name, shape }) => [`var.${name}`, shape] as const),
  ...TYPED.map(({ name, shape }) => [`local.later.${name}`, shape] as const),
];

export class Generator {
  constructor(
    private readonly random: Random,
    private readonly leaves: References = LEAVES,
  ) {}

  shape(depth = 2): string {
    const { random } = this;
    if (depth === 0 || random.chance(depth === 2 ? 40 : 80)) return random.chance(18) ? 'record' : random.pick(SCALARS);
    return `${random.pick(['list', 'list', 'set', 'map', 'map'])} ${this.shape(depth - 1)}`;
  }

  expression(wanted: string, depth: number, bound: References = []): string {
    const { random } = this;
    if (random.chance(NULL_PERCENT)) return '(null)';
    const shape = random.chance(WRONG_SHAPE_PERCENT) ? this.shape() : wanted;
    const [kind, ...inner] = shape.split(' ') as [string, ...string[]];
    if (depth <= 0) {
      const [names, leaves] = [bound, this.leaves].map((all) => all.filter(([, other]) => other === shape));
      if (names!.length > 0 && random.chance(70)) return random.pick(names!)[0];
      if (leaves!.length > 0 && random.chance(55)) return random.pick(leaves!)[0];
      return this.fill(random.pick(LITERALS[kind]!), inner.join(' '), 0, bound);
    }
    if (random.chance(35)) return this.fill(random.pick(OF_ANY_SHAPE), shape, depth, bound);
    const words = [kind, ...inner];
    const choices = words.flatMap((_, index) => {
      const forms = FORMS[words.slice(0, index + 1).join(' ')] ?? [];
      return forms.map((form) => [form, words.slice(index + 1).join(' ')] as const);
    });
    return this.fill(...random.pick(choices), depth, bound);
  }

  /** Nested literals of no one shape, to try how types unify and convert. */
  jumble(depth: number): string {
    const { random } = this;
    if (depth <= 0) return random.chance(25) ? random.pick(this.leaves)[0] : random.pick(ODDMENTS);
    const sample = this.jumble(depth - 1);
    const members = Array.from({ length: random.below(4) }, () =>
      random.chance(30) ? sample : this.jumble(depth - 1 - Number(random.chance(15))),
    );
    const isObject = random.chance(50);
    const entries = members.map((member, index) => `${random.chance(85) ? 'abc'[index] : `k${index}`} = ${member}`);
    const text = isObject ? `{ ${entries.join(', ')} }` : `[${members.join(', ')}]`;
    return random.chance(20) ? `${isObject ? 'tomap' : random.pick(['tolist', 'toset'])}(${text})` : text;
  }

  /** Two jumbles that are alike but for some leaves, in a form that needs their common type. */
  clash(): string {
    const { random } = this;
    const first = this.jumble(1 + random.below(3));
    const changed = first.replace(/"a"|\b1\b|true|\[\]|null|var\.\w+/g, (leaf) =>
      random.chance(35) ? this.jumble(random.below(2)) : leaf,
    );
    const second = random.chance(35) ? random.pick(['[]', '{}', this.jumble(2)]) : changed;
    return random.pick(CLASHES).replace(/[AB]/g, (hole) => (hole === 'A' ? first : second));
  }

  /** Any function, with arguments that pay no heed to what it takes. */
  wildCall(): string {
    const { random } = this;
    const argument = (): string =>
      random.chance(60) ? this.jumble(random.below(2)) : this.expression(this.shape(), 0);
    return `${random.pick(WILD_FUNCTIONS)}(${Array.from({ length: random.pick([0, 1, 1, 1, 2, 2, 2, 3]) }, argument).join(', ')})`;
  }

  private fill(form: string, element: string, depth: number, bound: References): string {
    const { random } = this;
    const other = this.shape();
    const resolve = (shape: string): string =>
      shape.replace(/\b(T|U|many|scalar)\b/g, (word) => {
        if (word === 'T' || word === 'U') return word === 'T' ? element : other;
        return random.pick(word === 'many' ? ['list', 'list', 'set'] : SCALARS);
      });
    const filled = form.replace(/<([^>]+)>/g, (_, hole: string) => {
      const [shape, ...names] = hole.split('|') as [string, ...string[]];
      const words = WORDS[shape];
      if (words && random.chance(80)) return random.pick(words);
      if (!words && !SHAPE_WORDS.has(shape.split(' ')[0]!)) return random.pick(shape.split(' '));
      const added = names.map((name) => [name[0]!, resolve(name.slice(2))] as const);
      const visible = [...bound.filter(([name]) => !added.some(([shadow]) => shadow === name)), ...added];
      const wanted = words ? (shape === 'position' ? 'number' : 'string') : resolve(shape);
      const text = this.expression(wanted, random.below(Math.max(1, depth)), visible);
      // `1.a` and `-1[0]` would not read as meant.
      return /^-?[\d.]+$/.test(text) && /[.[]/.test(form[form.indexOf(`<${hole}>`) + hole.length + 2] ?? '')
        ? `(${text})`
        : text;
    });
    return filled.replace(/\b(LT|LE|GT|GE|OR|ARROW)\b/g, (word) => SPELLINGS[word]!);
  }
}

export function generateExpressions(random: Random, count: number): string[] {
  const generator = new Generator(random);
  const expressions = new Set<string>();
  while (expressions.size < count) {
    const roll = random.below(100);
    if (roll < CLASH_PERCENT) expressions.add(generator.clash());
    else if (roll < CLASH_PERCENT + WILD_PERCENT) expressions.add(generator.wildCall());
    else expressions.add(generator.expression(generator.shape(), 1 + random.below(4)));
  }
  return [...expressions];
}
