import { holdsUnknown, isWhollyKnown } from '../values/make.js';
import { SNAPSHOT } from '../values/marks.js';
import { membersOf, type Value, type Wait } from '../values/value.js';
import { withoutTry } from './rewrites/without-try.js';
import type { EventOf, Explanation, Rule, Scene } from './rule.js';
import { sourceOf } from './support/causes.js';
import { findLink, type Link, unknownTrail } from './support/history.js';
import { addressOf, code, placeOf } from './support/prose.js';
import { stepsOf } from './support/steps.js';
import { hidingTry, needlessWait } from './support/unknown-keys.js';

/** A resource has known parts too, but nobody wrote them. */
const hasKnownSettings = (value: Value): boolean =>
  !(value.marks & SNAPSHOT) &&
  membersOf(value).some((member) => (isWhollyKnown(member) && member.kind !== 'null') || hasKnownSettings(member));

type Cause = Pick<Explanation, 'anchor' | 'cause' | 'advice'> & { readonly hiding?: Link<'hidden'> };

function byTry(links: readonly Link[], hiding: Link<'hidden'> | undefined): Cause | undefined {
  return (
    hiding && {
      hiding,
      anchor: hiding.origin.at,
      cause: `${code(`${hiding.origin.at.name}()`)} ${placeOf(hiding.origin.at)} makes the whole value unknown, although only ${sourceOf(links)} is.`,
      advice: 'Refer to the value without `try()`, or use `lookup()`.',
    }
  );
}

function byCondition(links: readonly Link[]): Cause | undefined {
  const link = findLink(
    links.filter(
      ({ origin }) =>
        origin.inputs[0]?.kind === 'unknown' && origin.inputs.slice(1).some((arm) => arm.kind !== 'unknown'),
    ),
    'conditional',
  );
  return (
    link && {
      anchor: link.origin.at,
      cause: `The condition ${placeOf(link.origin.at)} depends on ${sourceOf(links)}, so Terraform can't choose an arm until apply.`,
      advice: 'Decide it by a value that is known during the plan, such as a variable.',
    }
  );
}

function byConversion(links: readonly Link[]): Cause | undefined {
  const link = links.find(
    ({ origin, value }) =>
      origin.kind === 'converted' && value.kind === 'unknown' && hasKnownSettings(origin.inputs[0]),
  );
  return (
    link && {
      anchor: link.origin.at,
      cause: `A set that holds ${sourceOf(links)} is converted to a list ${placeOf(link.origin.at)}. Its order is unknown, and so all of it is.`,
      advice: 'Use a list from the start.',
    }
  );
}

function byWait(links: readonly Link[], ways: readonly Wait['through'][]): Cause | undefined {
  const deferral = needlessWait(links);
  if (!deferral || !ways.includes(deferral.wait.through)) return undefined;
  const { link, wait } = deferral;
  const data = link.origin.at.file.remote ? 'a data source in a remote module' : code(addressOf(link.origin.at));
  return {
    anchor: wait.at,
    cause: `A ${wait.through === 'depends_on' ? '`depends_on`' : 'direct reference'} ${placeOf(wait.at)} keeps Terraform from reading ${data} while ${code(wait.address)} has a change pending, although its arguments are known.`,
    advice:
      wait.through === 'depends_on'
        ? 'Put the `depends_on` on the resources that need it, or read the data source outside the module.'
        : 'Pass the argument through a local or a variable, which delays nothing.',
  };
}

function explained(
  { plan }: Scene,
  links: readonly Link[],
  { hiding, ...cause }: Cause,
): Omit<Explanation, 'at' | 'problem' | 'culprits'> {
  return {
    ...cause,
    trace: () => [
      ...(cause.anchor && !hiding ? [{ message: 'This is the cause', at: cause.anchor }] : []),
      ...stepsOf(links),
    ],
    rewrites: () => (hiding ? withoutTry(plan, hiding, links) : []),
  };
}

const unknownsIn = (value: Value): Value[] =>
  value.kind === 'unknown' ? [value] : membersOf(value).filter(holdsUnknown).flatMap(unknownsIn);

/** The plan has shown the harm, so any cause that the author can mend is worth naming. */
function explainChange(
  scene: Scene,
  { at, name, value, replaces }: EventOf<'unknown-change'>,
): Explanation | undefined {
  for (const unknown of unknownsIn(value)) {
    const links = unknownTrail(unknown);
    const cause =
      byTry(links, hidingTry(links)) ??
      byConversion(links) ??
      byWait(links, ['depends_on', 'reference']) ??
      byCondition(links);
    if (!cause) continue;
    return {
      ...explained(scene, links, cause),
      // A change inside a remote module is told at its cause, if that is the user's.
      at: at.file.remote ? (cause.anchor ?? at) : at,
      severity: 'warning',
      problem: `The supplied plan ${replaces ? 'replaces' : 'changes'} ${at.file.remote ? 'a resource in a remote module' : code(scene.definition.key)}, as ${code(name)} is \`(known after apply)\``,
      culprits: [unknown],
    };
  }
  return undefined;
}

export const needlessUnknown: Rule<'unknown-change' | 'unknown-setting'> = {
  id: 'needless-unknown',
  kinds: ['unknown-change', 'unknown-setting'],
  summary: 'A setting that could be known shows as `(known after apply)`',
  manual: {
    why: 'When `try()`, a conversion or a `depends_on` makes known settings unknown, reviewers can no longer see them in the plan, and Terraform may update or replace a resource that did not change. It is a note, or a warning where a supplied plan shows such a change to an existing resource.',
    bad: `resource "random_id" "sink" {
  byte_length = 4
}

locals {
  profiles = { live = { public = false, sink = random_id.sink.hex } }
}

resource "terraform_data" "gateway" {
  input = try(local.profiles["live"], {})
}`,
    good: `resource "random_id" "sink" {
  byte_length = 4
}

locals {
  profiles = { live = { public = false, sink = random_id.sink.hex } }
}

resource "terraform_data" "gateway" {
  input = local.profiles["live"]
}`,
  },
  explain(scene) {
    const { event } = scene;
    if (event.kind === 'unknown-change') return explainChange(scene, event);

    const links = unknownTrail(event.value);
    const hiding = hidingTry(links);
    const cause =
      byTry(links, hiding && hasKnownSettings(hiding.origin.inputs[0]) ? hiding : undefined) ??
      byConversion(links) ??
      byWait(links, ['depends_on']);
    return (
      cause && {
        ...explained(scene, links, cause),
        at: event.at,
        sharedCause: `${event.at.file.path}:${event.at.start}`,
        severity: 'note',
        problem: `The plan shows ${event.address.startsWith('output.') ? 'this output' : code(event.at.name)} as \`(known after apply)\`, though it need not`,
        culprits: [event.value],
      }
    );
  },
};
