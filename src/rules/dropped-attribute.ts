import { definitionsOf } from '../simulate/definitions.js';
import type { ObjectItem } from '../syntax/tree.js';
import { SNAPSHOT, UNPRINTABLE } from '../values/marks.js';
import { respelling } from './rewrites/edit.js';
import type { EventOf, Explanation, Rule, Scene } from './rule.js';
import { passage } from './support/history.js';
import { nearMiss } from './support/near-miss.js';
import { addressOf, code, placeOf } from './support/prose.js';
import { stepsTo } from './support/steps.js';
import { ancestorsOf, contains, variableOf } from './support/surroundings.js';

type Drop = EventOf<'dropped-attribute'>;

/** Where the attribute is written, if in an object literal. */
function writtenItem({ from, name }: Drop): ObjectItem | undefined {
  const objects = [from, ...(passage(from).at(-1)?.origin.inputs ?? [])];
  for (const { origin } of objects.flatMap((object) => passage(object))) {
    const item =
      'kind' in origin.at && origin.at.kind === 'object'
        ? origin.at.items.find(({ key }) => key.kind === 'string' && key.value === name)
        : undefined;
    if (item) return item;
  }
  return undefined;
}

function explainAtConditional(drop: Drop, item: ObjectItem): Explanation {
  return {
    at: drop.at,
    severity: 'warning',
    problem: `This conditional silently drops ${code(drop.name)}`,
    cause: `Terraform converts the chosen arm to the type of the other, whose objects have no ${code(drop.name)}. What is set at ${placeOf(item.key).slice(1, -1)} is lost.`,
    advice: 'Give the objects of both arms the same attributes, with null where there is no value.',
    culprits: [drop.from],
    trace: () => [{ message: `${code(drop.name)} is set here`, at: item.key }, ...stepsTo(drop.from)],
  };
}

/** It is written in a local of the calling module, which nothing else uses. */
function isReadNowhereElse({ module }: Scene, { name, from }: Drop, item: ObjectItem): boolean {
  const links = passage(from);
  if (
    !module.files.includes(item.key.file) ||
    links.some(({ origin }) => origin.kind === 'variable' || origin.kind === 'output')
  )
    return false;
  const references = definitionsOf(module).ordered.flatMap((definition) => definition.references);
  const uses = (key: string): number => references.filter((reference) => reference.key === key).length;
  const isMentioned = module.files.some(
    ({ text }) => text.includes(`.${name}`) || text.includes(`"${name}"]`) || text.includes(`, "${name}"`),
  );
  return (
    !isMentioned &&
    links.every(
      ({ origin }) => origin.kind !== 'part' && (origin.kind !== 'local' || uses(`local.${origin.at.name}`) === 1),
    ) &&
    links.some(({ origin }) => origin.kind === 'local')
  );
}

function explainAtVariable(scene: Scene, drop: Drop, item: ObjectItem | undefined): Explanation | undefined {
  const { plan } = scene;
  const { at, name, from, to, declaration } = drop;
  const variable = declaration && variableOf(plan.tree, declaration);
  // The value has its defaults by now, so only the literal tells what was left out.
  const literal = item && ancestorsOf(plan.tree, item.key)[0];
  const written = literal?.kind === 'object' ? literal.items.map(({ key }) => key.kind === 'string' && key.value) : [];
  const meant = nearMiss(
    name,
    [...(to.optional ?? [])].filter((optional) => !written.includes(optional)),
  );
  // A value that is built elsewhere may serve others that do read the attribute.
  const isOnlyForThis = item && (contains(at, item.key) || isReadNowhereElse(scene, drop, item));
  if (!variable || variable.sensitive || (!isOnlyForThis && !meant)) return undefined;
  const declared = code(addressOf(variable.block));
  const misplaced = [...to.attributes].find(([, type]) => type.kind === 'object' && type.attributes.has(name))?.[0];
  return {
    at: item?.key ?? at,
    anchor: meant || misplaced ? undefined : at,
    sharedCause: `${variable.block.file.path} ${variable.name} ${name}`,
    severity: 'warning',
    problem: `${code(name)} is silently dropped`,
    cause:
      `The type of ${declared} ${placeOf(variable.block)} has no such attribute, so the module never sees it.` +
      (meant
        ? ` It has ${code(meant)}, which stays at its default.`
        : misplaced
          ? ` There is one inside ${code(misplaced)}.`
          : ''),
    advice: meant ? 'Correct the name.' : misplaced ? 'Move it there.' : 'Add it to the type, or remove it.',
    culprits: [from],
    trace: () => [
      ...stepsTo(from),
      { message: `${declared} is declared here`, at: variable.block.header },
      { message: 'It is passed here', at },
    ],
    rewrites: () => (meant && item ? [respelling(item.key, name, meant, 'The setting now takes effect.')] : []),
  };
}

export const droppedAttribute: Rule<'dropped-attribute'> = {
  id: 'dropped-attribute',
  kinds: ['dropped-attribute'],
  summary: 'A conversion silently loses an attribute that was written for it',
  manual: {
    why: 'Converting an object to an object type keeps the attributes that the type names, and drops the rest without a word. A misspelt `optional()` attribute therefore does nothing. A conditional does the same when its other arm is a list or map of narrower objects. Passing a whole resource, or a shared value, to a narrower type is ordinary code and is not reported.',
    bad: `variable "database" {
  type    = object({ engine = string, deletion_protection = optional(bool, false) })
  default = { engine = "postgres", deletion_protecton = true }
}`,
    good: `variable "database" {
  type    = object({ engine = string, deletion_protection = optional(bool, false) })
  default = { engine = "postgres", deletion_protection = true }
}`,
  },
  explain(scene) {
    const drop = scene.event;
    if (drop.from.marks & (SNAPSHOT | UNPRINTABLE) || drop.from.data.get(drop.name)?.kind === 'null') return undefined;
    const item = writtenItem(drop);
    if (drop.declaration) return explainAtVariable(scene, drop, item);
    return item && explainAtConditional(drop, item);
  },
};
