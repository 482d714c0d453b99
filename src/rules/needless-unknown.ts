import { isWhollyKnown } from '../values/make.js';
import { membersOf, type Value } from '../values/value.js';
import { withoutTry } from './rewrites/without-try.js';
import type { Explanation, Rule } from './rule.js';
import { unknownTrail, type Link } from './support/history.js';
import { addressOf, code, placeOf } from './support/prose.js';
import { sourceOf, stepsOf } from './support/steps.js';
import { hidingTry, needlessWait } from './support/unknown-keys.js';
import { SNAPSHOT } from '../values/marks.js';

/** A resource has known parts too, but nobody wrote them. */
const hasKnownSettings = (value: Value): boolean =>
  !(value.marks & SNAPSHOT) &&
  membersOf(value).some((member) => (isWhollyKnown(member) && member.kind !== 'null') || hasKnownSettings(member));

type Cause = Pick<Explanation, 'anchor' | 'cause' | 'advice'>;

function byConditional(links: readonly Link[]): Cause | undefined {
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

function byDependsOn(links: readonly Link[]): Cause | undefined {
  const deferral = needlessWait(links);
  if (deferral?.wait.through !== 'depends_on') return undefined;
  const { link, wait } = deferral;
  const data = link.origin.at.file.remote ? 'a data source in a remote module' : code(addressOf(link.origin.at));
  return {
    anchor: wait.at,
    cause: `A \`depends_on\` ${placeOf(wait.at)} keeps Terraform from reading ${data} while ${code(wait.address)} has a change pending, although its arguments are known.`,
    advice: 'Put the `depends_on` on the resources that need it, or read the data source outside the module.',
  };
}

export const needlessUnknown: Rule = {
  id: 'needless-unknown',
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
  explain({ event, plan }) {
    if (event.kind !== 'unknown-setting') return undefined;
    const links = unknownTrail(event.value);
    const hiding = hidingTry(links);
    const link = hiding && hasKnownSettings(hiding.origin.inputs[0]) ? hiding : undefined;
    const cause: Cause | undefined = link
      ? {
          anchor: link.origin.at,
          cause: `\`try()\` ${placeOf(link.origin.at)} makes the whole value unknown, although only ${sourceOf(links)} is.`,
          advice: 'Refer to the value without `try()`, or use `lookup()`.',
        }
      : (byConditional(links) ?? byDependsOn(links));
    return (
      cause && {
        ...cause,
        at: event.at,
        severity: 'note',
        problem: `The plan shows ${event.address.startsWith('output.') ? 'this output' : code(event.at.name)} as \`(known after apply)\`, though it need not`,
        culprits: [event.value],
        trace: () => [
          ...(cause.anchor && !link ? [{ message: 'This is the cause', at: cause.anchor }] : []),
          ...stepsOf(links),
        ],
        rewrites: () => (link ? withoutTry(plan.tree, link) : []),
      }
    );
  },
};
