import { referencesIn } from '../simulate/references.js';
import { textOf } from '../syntax/location.js';
import type { Edit, Expression } from '../syntax/tree.js';
import { staticPath, unwrap } from '../syntax/walk.js';
import { typeOf } from '../values/make.js';
import { EPHEMERAL, SENSITIVE } from '../values/marks.js';
import { replace, surround } from './rewrites/edit.js';
import { usesOf } from './rewrites/instances.js';
import type { EventOf, Rewrite, Rule, Scene } from './rule.js';
import { type Link, markTrail } from './support/history.js';
import { addressOf, code, nameOf, placeOf } from './support/prose.js';
import { stepsOf } from './support/steps.js';
import { moduleAt } from './support/surroundings.js';
import { diagnosticOf } from './support/unknown-keys.js';

function markSource(links: readonly Link[]): string {
  const own = links.map(({ origin }) => origin).filter(({ at }) => !at.file.remote);
  const origin =
    own.find(({ at }) => 'labels' in at && at.type !== 'resource' && at.body.attributes.has('sensitive')) ?? own.at(-1);
  if (!origin) return 'a remote module';
  const read = links.findLast((link) => link.origin.kind === 'part')?.origin;
  if (read?.kind === 'part' && (origin === read || origin.kind === 'resource'))
    return `${nameOf(read.at, 'an attribute')} ${placeOf(read.at)}`;
  return `${'labels' in origin.at ? code(addressOf(origin.at)) : origin.kind === 'call' ? code(`${origin.at.name}()`) : 'a value'} ${placeOf(origin.at)}`;
}

/** Older releases refuse to unmark what has no mark, and an input may have none from another caller. */
function unmarked({ plan }: Scene, expression: Expression, open = '', close = ''): Edit[] {
  const variables = moduleAt(plan.tree, expression)?.variables;
  const isAlwaysMarked = referencesIn(expression).some(
    ({ key }) => variables?.get(key.replace(/^var\./, ''))?.sensitive,
  );
  return isAlwaysMarked
    ? surround(expression, `nonsensitive(${open}`, `${close})`)
    : surround(expression, `nonsensitive(sensitive(${open}`, `${close}))`);
}

function rewrites(scene: Scene, { attribute, value, block }: EventOf<'repetition'>, links: readonly Link[]): Rewrite[] {
  const found: Rewrite[] = [];
  for (const { origin } of links) {
    if (origin.kind !== 'conditional' || !(origin.inputs[0].marks & SENSITIVE) || origin.at.condition.kind !== 'binary')
      continue;
    const edits = unmarked(scene, origin.at.condition);
    found.push({
      description: 'Unmark the test alone',
      edits,
      caution: 'The plan then shows whether the test is true.',
    });
  }
  // Only a declared map has names for keys. Those of a decoded secret, and a set's, may be the secret itself.
  const map = unwrap(attribute.value);
  const isDeclaredMap =
    typeOf(value).kind === 'map' &&
    staticPath(map)?.[0] === 'var' &&
    !links.some(({ origin }) => origin.kind === 'call');
  if (isDeclaredMap && block.type !== 'dynamic') {
    const values = usesOf(scene.definition, 'each.value').map((use) => replace(use, `${textOf(map)}[each.key]`));
    const edits = [...unmarked(scene, map, 'toset(keys(', '))'), ...values];
    found.push({
      description: 'Iterate over the names, and look each value up',
      edits,
      caution: "The map's keys then show in plans and addresses. Its values stay sensitive.",
    });
  }
  return found;
}

export const sensitiveForEach: Rule<'repetition'> = {
  id: 'sensitive-for-each',
  kinds: ['repetition'],
  summary: 'A sensitive or ephemeral value gives the keys of `for_each`',
  manual: {
    why: 'Keys appear in addresses and in plan output, so Terraform refuses a `for_each` that is sensitive as a whole. A map with sensitive values inside is fine, but `toset()`, `coalesce()`, a JSON round trip or a conditional can spread the mark to the whole. Iterate over names that are not secret, and look the secrets up by `each.key`.',
    bad: `variable "secrets" {
  type      = map(string)
  sensitive = true
}

resource "terraform_data" "secret" {
  for_each = var.secrets
  input    = each.value
}`,
    good: `variable "secrets" {
  type      = map(string)
  sensitive = true
}

resource "terraform_data" "secret" {
  for_each = toset(["smtp", "webhook"])
  input    = var.secrets[each.key]
}`,
  },
  explain(scene) {
    const fault = scene.event;
    if (fault.problem !== 'sensitive' && fault.problem !== 'ephemeral') return undefined;
    const links = markTrail(fault.value, fault.problem === 'sensitive' ? SENSITIVE : EPHEMERAL);
    const isSpread = links.some(
      ({ origin }) => origin.kind === 'conditional' && origin.inputs.some((input) => input.marks & SENSITIVE),
    );
    return {
      at: fault.at,
      problem: `This \`${fault.attribute.name}\` is ${fault.problem}`,
      diagnostic: diagnosticOf(fault),
      cause:
        `It takes the mark from ${markSource(links)}, and Terraform won't put such a value in an address.` +
        (isSpread ? ' A conditional is marked if its condition or either arm is.' : ''),
      advice: 'Iterate over names that are not secret, and look each secret up by `each.key`.',
      culprits: [fault.value],
      trace: () => stepsOf(links),
      rewrites: () => (fault.problem === 'sensitive' ? rewrites(scene, fault, links) : []),
    };
  },
};
