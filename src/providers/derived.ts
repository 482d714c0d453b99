/** Attributes that a provider works out from the arguments. Measurement sees only that they vary. */
import { mapEntries } from '../common/collections.js';
import {
  deepMarks,
  holdsOpaque,
  holdsUnknown,
  makeObject,
  makeOpaque,
  makeString,
  makeUnknown,
  typeOf,
  withMarks,
  withOrigin,
} from '../values/make.js';
import { ENGINE_MARKS, SNAPSHOT } from '../values/marks.js';
import { planNames } from '../values/plan-names.js';
import { makeSet } from '../values/set.js';
import { membersOf, type Origin, type Value } from '../values/value.js';
import type { ResourceSchema } from './schema.js';

interface Instance {
  readonly schema: ResourceSchema;
  readonly configured: ReadonlyMap<string, Value>;
  /** The planned attributes, which a rule changes in place. */
  readonly entries: Map<string, Value>;
  readonly origin: Origin;
}

/** Where a partly unknown value makes another unknown, its unknown part is still the cause. */
export function originOfUnknown(value: Value): Origin | undefined {
  const member = membersOf(value).find(holdsUnknown);
  return member ? originOfUnknown(member) : value.origin;
}

function argument({ configured }: Instance, name: string): Value | undefined {
  const value = configured.get(name);
  return value?.kind === 'null' ? undefined : value;
}

/** Of these attributes, those that are not set and that measurement could not settle. */
function varying(instance: Instance, names: Iterable<string>): string[] {
  const { attributes } = instance.schema;
  return [...names].filter((name) => attributes.get(name)?.unset === 'varies' && !argument(instance, name));
}

function setUnknown(instance: Instance, names: Iterable<string>, cause?: Value): void {
  const origin = (cause && originOfUnknown(cause)) ?? instance.origin;
  for (const name of varying(instance, names)) {
    const before = instance.entries.get(name)!;
    instance.entries.set(name, withMarks(makeUnknown(typeOf(before), origin), before.marks));
  }
}

/** Each joins an argument with the provider block's defaults, which we can't see. */
const MERGED_WITH_DEFAULTS: readonly [prefix: string, argument: string, merged: readonly string[]][] = [
  ['aws_', 'tags', ['tags_all']],
  ['google_', 'labels', ['terraform_labels', 'effective_labels']],
];

function terraformData(instance: Instance): void {
  const input = argument(instance, 'input');
  if (!input) return;
  const output = input.kind === 'opaque' ? makeOpaque(typeOf(input)) : makeUnknown(typeOf(input), instance.origin);
  instance.entries.set('output', withMarks(output, (input.deep & SNAPSHOT) | planNames(output, [input])));
}

/** The provider lists each name that it can see, so the names can key a `for_each` of DNS records. */
function certificate(instance: Instance): void {
  const name = 'domain_validation_options';
  const type = instance.schema.attributes.get(name)?.type;
  const method = argument(instance, 'validation_method');
  if (type?.kind !== 'set' || type.element.kind !== 'object') return;
  const { element } = type;
  const { entries, origin } = instance;
  if (method?.kind !== 'opaque' && method?.data !== 'DNS') return void entries.set(name, makeUnknown(type, origin));

  const domain = argument(instance, 'domain_name');
  const alternatives = argument(instance, 'subject_alternative_names');
  // One unknown name hides the whole list from the provider.
  const others = alternatives && !holdsUnknown(alternatives) ? membersOf(alternatives) : [];
  const isUnclear =
    !domain ||
    method.kind === 'opaque' ||
    (alternatives && holdsOpaque(alternatives)) ||
    (domain.kind === 'opaque' && others.length > 0) ||
    others.some((other) => other.kind === 'null') ||
    (domain.deep | (alternatives?.deep ?? 0)) & ENGINE_MARKS;
  if (isUnclear) return void entries.set(name, withOrigin(makeOpaque(type), origin));
  if (domain.kind === 'unknown' && others.length === 0) return void entries.set(name, makeUnknown(type, origin));

  const options = [domain, ...others.filter((other) => other.data !== domain.data)].map((domainName) => {
    const fields = mapEntries(element.attributes, (field): Value => makeUnknown(field, origin));
    const planned = domainName.kind === 'unknown' ? makeUnknown(typeOf(domainName), domainName.origin) : domainName;
    return withOrigin(makeObject(fields.set('domain_name', planned), element), origin);
  });
  const marks = (instance.schema.exact ? 0 : SNAPSHOT) | (alternatives?.marks ?? 0);
  entries.set(name, withOrigin(makeSet(options, element), origin, marks));
}

function serviceAccount(instance: Instance): void {
  const [account, project] = [argument(instance, 'account_id'), argument(instance, 'project')];
  const pending = [account, project].find((value) => value?.kind === 'unknown');
  if (pending) return setUnknown(instance, ['email', 'member'], pending);
  if (account?.kind !== 'string' || project?.kind !== 'string' || !project.data) return;
  const marks = deepMarks(account) | deepMarks(project);
  // The address would not be sensitive in the plan, but we must not print it.
  if (marks & ENGINE_MARKS) return;
  const email = `${account.data}@${project.data}.iam.gserviceaccount.com`;
  for (const name of varying(instance, ['email', 'member'])) {
    const text = name === 'email' ? email : `serviceAccount:${email}`;
    instance.entries.set(name, withOrigin(makeString(text), instance.origin, marks));
  }
}

/** With no known time to start from, the clock is read at apply. */
function timeFrom(base: string): (instance: Instance) => void {
  return (instance) => {
    const start = argument(instance, base);
    if (!start || start.kind === 'unknown') setUnknown(instance, instance.entries.keys(), start);
  };
}

const RULES = new Map<string, (instance: Instance) => void>([
  ['terraform_data', terraformData],
  ['aws_acm_certificate', certificate],
  ['google_service_account', serviceAccount],
  ['time_static', timeFrom('rfc3339')],
]);

export function deriveAttributes(instance: Instance): void {
  const { name } = instance.schema;
  for (const [prefix, source, merged] of MERGED_WITH_DEFAULTS) {
    const value = instance.configured.get(source);
    if (value && holdsUnknown(value) && name.startsWith(prefix)) setUnknown(instance, merged, value);
  }
  RULES.get(name)?.(instance);
}
