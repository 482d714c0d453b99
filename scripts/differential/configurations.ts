/** Generates small configurations: a module that calls another, with typed inputs, repetition and outputs. */
import { Generator, LEAVES, type References } from './expressions.js';
import type { Random } from './random.js';

/** The caller gives `local.result`, and finds the called module in `./inner`. */
export interface Configuration {
  readonly caller: string;
  readonly inner: string;
}

const DEFAULTS: Readonly<Record<string, string>> = {
  string: '"d"',
  number: '7',
  bool: 'false',
  record: '{ name = "d", port = 7 }',
  list: '[]',
  set: '[]',
  map: '{}',
};

const RECORD_TYPES = [
  'object({ name = string, port = number })',
  'object({ name = string })',
  'object({ name = optional(string, "d"), port = optional(number, 7), on = optional(bool) })',
  'object({ name = any, port = optional(any), more = optional(any, []) })',
  'object({ name = string, port = string, more = optional(object({ a = optional(string, "d") }), {}) })',
  'map(any)',
];

interface Repetition {
  readonly argument: string;
  /** What the block's own expressions may refer to. */
  readonly references: References;
  /** Forms that read the attribute `X` of the block `B`. */
  readonly readers: readonly string[];
}

class Writer {
  constructor(private readonly random: Random) {}

  private typeOf(shape: string): string {
    const { random } = this;
    const [kind, ...inner] = shape.split(' ') as [string, ...string[]];
    if (random.chance(15)) return 'any';
    if (kind === 'record') return random.pick(RECORD_TYPES);
    if (inner.length === 0) return kind;
    const element = this.typeOf(inner.join(' '));
    if (kind !== 'map') return `${random.chance(20) ? random.pick(['list', 'set']) : kind}(${element})`;
    return random.chance(25) ? `object({ a = optional(${element}), b = optional(${element}) })` : `map(${element})`;
  }

  private option(percent: number, line: string): string {
    return this.random.chance(percent) ? `${line}\n` : '';
  }

  private value(generator: Generator, shape: string, bound: References = []): string {
    return this.random.chance(5) ? generator.jumble(2) : generator.expression(shape, this.random.below(2), bound);
  }

  private repetition(generator: Generator): Repetition {
    const { random } = this;
    if (random.chance(40)) return { argument: '', references: [], readers: ['B.X'] };
    if (random.chance(45)) {
      const forms = [
        `${this.value(generator, 'bool')} ? 1 : 0`,
        `length(${this.value(generator, generator.shape())})`,
        random.pick(['0', '1', '2', 'var.size', 'null', '"1"']),
      ];
      return {
        argument: `count = ${random.pick(forms)}\n`,
        references: [['count.index', 'number']],
        readers: ['B[*].X', 'one(B[*].X)', 'try(B[0].X, null)', 'B[0].X', '[for b in B : b.X]'],
      };
    }
    const element = generator.shape(1);
    const isSet = random.chance(40);
    return {
      argument: `for_each = ${this.value(generator, isSet ? 'set string' : `map ${element}`)}\n`,
      references: [
        ['each.key', 'string'],
        ['each.value', isSet ? 'string' : element],
      ],
      readers: ['values(B)[*].X', '{ for k, b in B : k => b.X }', 'try(B["a"].X, null)', 'keys(B)'],
    };
  }

  private read({ readers }: Repetition, block: string, attribute: string): string {
    return this.random.pick(readers).replace('X', attribute).replace('B', block);
  }

  private resource(generator: Generator, shape: string): { block: string; reader: string } {
    const repetition = this.repetition(generator);
    const input = this.value(generator, shape, repetition.references);
    return {
      block: `resource "terraform_data" "r" {\n${repetition.argument}input = { v = ${input} }\n}\n`,
      reader: this.read(repetition, 'terraform_data.r', this.random.pick(['input.v', 'input.v', 'output.v', 'id'])),
    };
  }

  configuration(): Configuration {
    const { random } = this;
    const outer = new Generator(random);
    const shapes = [outer.shape(), outer.shape()] as const;
    const inputs: References = shapes.map((shape, index) => [`var.in${index}`, shape]);
    const call = this.repetition(outer);
    let inner = '';
    let caller = `module "m" {\nsource = "./inner"\n${call.argument}`;
    for (const [index, shape] of shapes.entries()) {
      const fallback = this.option(40, `default = ${DEFAULTS[shape.split(' ')[0]!]}`);
      const type = this.option(90, `type = ${this.typeOf(shape)}`);
      const options = this.option(20, 'nullable = false') + this.option(8, 'sensitive = true');
      inner += `variable "in${index}" {\n${type}${fallback}${options}}\n`;
      const given = random.chance(8) ? 'null' : this.value(outer, shape, call.references);
      caller += this.option(fallback ? 80 : 99, `in${index} = ${given}`);
    }
    const within = new Generator(random, inputs);
    const own = random.chance(50) ? this.resource(within, random.pick(shapes)) : undefined;
    inner += `${own?.block ?? ''}output "o" {\nvalue = var.in0\n${this.option(8, 'sensitive = true')}}\n`;
    inner += `output "p" {\nvalue = [var.in1, ${own?.reader ?? this.value(within, shapes[1])}]\n}\n`;

    const [first, second] = [this.read(call, 'module.m', 'o'), this.read(call, 'module.m', 'p')];
    const after = new Generator(random, call.argument ? LEAVES : [...LEAVES, [first, shapes[0]]]);
    const user = random.chance(40) ? this.resource(after, shapes[0]) : undefined;
    caller += `}\n${user?.block ?? ''}locals {\nresult = [${first}, ${second}, ${user?.reader ?? 'null'}]\n}\n`;
    return { caller, inner };
  }
}

/** Each as one line of JSON. */
export function generateConfigurations(random: Random, count: number): string[] {
  const writer = new Writer(random);
  return Array.from({ length: count }, () => JSON.stringify(writer.configuration()));
}
