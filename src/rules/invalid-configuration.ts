import { FUNCTION_NAMES } from '../evaluate/functions/index.js';
import { textOf } from '../syntax/location.js';
import { replace, respelling } from './rewrites/edit.js';
import { explicitTypes } from './rewrites/explicit-type.js';
import type { EventOf, Explanation, Rewrite, Rule, Scene } from './rule.js';
import { nearMiss } from './support/near-miss.js';
import { code, listed } from './support/prose.js';
import { variableOf } from './support/surroundings.js';

const BARE = { culprits: [], trace: () => [] };

function explainQuotedType(scene: Scene, { at, attribute, variable: block }: EventOf<'quoted-type'>): Explanation {
  const word = attribute.value.kind === 'string' ? attribute.value.value : '';
  const variable = variableOf(scene.plan.tree, block);
  const modern = word === 'list' || word === 'map' ? `${word}(any)` : word;
  const unquoted: Rewrite = { description: `Write ${code(modern)}`, edits: [replace(at, modern)] };
  return {
    ...BARE,
    at,
    problem: 'This type is in quotes',
    diagnostic: 'Invalid quoted type constraints',
    cause: 'That is the syntax of Terraform 0.11.',
    advice: 'Write it without quotes, with an element type, as in `map(string)`.',
    rewrites: () => [...(variable ? explicitTypes(scene, variable) : []), unquoted],
  };
}

function explainFunction({ plan }: Scene, { at, expression: call }: EventOf<'missing-function'>): Explanation {
  const isRemoved = call.name === 'list' || call.name === 'map';
  const isElsewhere = plan.release.missingFunctions.has(call.name) || call.name.includes('::');
  const meant = isRemoved || isElsewhere ? undefined : nearMiss(call.name, FUNCTION_NAMES);
  const rewrites: Rewrite[] = meant
    ? [respelling(call, call.name, meant, 'Check that this is the function that you meant.')]
    : [];
  if (call.name === 'list' && !call.expands) {
    rewrites.push({
      description: 'Write it with `tolist()`',
      edits: [replace(call, `tolist([${textOf(call).slice('list('.length, -1)}])`)],
      isEquivalent: true,
    });
  }
  return {
    ...BARE,
    at,
    problem: `${plan.release.name} has no function ${code(`${call.name}()`)}`,
    diagnostic: isRemoved ? 'Error in function call' : 'Call to unknown function',
    cause: isRemoved
      ? 'It was removed in Terraform 0.15.'
      : isElsewhere
        ? 'It belongs to another release.'
        : meant
          ? `There is ${code(`${meant}()`)}.`
          : 'No release that preplan knows has it.',
    advice: isRemoved
      ? `Write a literal inside \`to${call.name}()\`.`
      : 'Correct the name, or use a release that has it.',
    sharedCause: call.name,
    needsKnownRelease: !isRemoved && !meant,
    rewrites: () => rewrites,
  };
}

export const invalidConfiguration: Rule<'quoted-type' | 'missing-function' | 'malformed' | 'cycle'> = {
  id: 'invalid-configuration',
  kinds: ['quoted-type', 'missing-function', 'malformed', 'cycle'],
  summary: 'A syntax error, a quoted type, a missing function, a name declared twice, or a cycle',
  manual: {
    why: "Terraform refuses these whatever the inputs are. A syntax error is reported only if HashiCorp's own parser rejects the file too.",
    bad: `variable "networks" {
  type    = "map"
  default = { live = ["net-1", "net-2"] }
}`,
    good: `variable "networks" {
  type    = map(list(string))
  default = { live = ["net-1", "net-2"] }
}`,
  },
  explain(scene) {
    const { event } = scene;
    switch (event.kind) {
      case 'quoted-type':
        return scene.plan.release.rejectsQuotedTypes ? explainQuotedType(scene, event) : undefined;
      case 'missing-function':
        return explainFunction(scene, event);
      case 'malformed':
        return {
          ...BARE,
          at: event.at,
          sharedCause: `${scene.definition.key} ${event.message}`,
          problem: 'Terraform refuses this as it is written',
          cause: event.message,
          advice: '',
        };
      case 'cycle': {
        const members = event.members.filter(({ at }) => !at.file.remote);
        return {
          at: event.at,
          problem:
            members.length === 1
              ? `${code(members[0]!.name)} refers to itself`
              : 'These refer to each other in a circle',
          diagnostic: 'Cycle',
          cause: `${listed(members.map(({ name }) => code(name)))} can't be worked out first.`,
          advice: 'Take one of the references out, such as by moving the shared value to a local.',
          culprits: [],
          trace: () => members.slice(0, 20).map(({ name, at }) => ({ message: `${code(name)} is in the cycle`, at })),
        };
      }
    }
  },
};
