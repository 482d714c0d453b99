/** Terraform's version constraints, as in `>= 1.3, != 1.4.0, ~> 1.5`. */
import { perText } from '../common/text-cache.js';
import { compareVersions } from '../releases/release.js';

const VERSION = /^v?(\d+(?:\.\d+){0,2})(?:-([\w.-]+))?(?:\+[\w.-]+)?$/;
const CONDITION = /^(=|!=|>=|<=|>|<|~>)?\s*(\S+)$/;

/** `~> 1.2.3` holds 1.2 fixed, and `~> 1.2` holds 1. As in Terraform, `~> 1` holds nothing. */
function sharesAllButLast(version: string, bound: string): boolean {
  const parts = version.split('.');
  return bound
    .split('.')
    .slice(0, -1)
    .every((part, index) => Number(part) === Number(parts[index] ?? 0));
}

interface Condition {
  readonly operator: string;
  /** Undefined if it is malformed. */
  readonly bound: string | undefined;
  readonly boundPrerelease: string | undefined;
}

const conditionsOf = perText(
  (constraint): Condition[] =>
    constraint.split(',').map((condition) => {
      const [, operator = '=', operand = ''] = CONDITION.exec(condition.trim()) ?? [];
      const [, bound, boundPrerelease] = VERSION.exec(operand) ?? [];
      return { operator, bound, boundPrerelease };
    }),
  100_000,
);

function meets(
  version: string,
  prerelease: string | undefined,
  { operator, bound, boundPrerelease }: Condition,
): boolean {
  if (bound === undefined) return false;
  const order = compareVersions(version, bound) || (prerelease === boundPrerelease ? 0 : 1);
  if (operator === '=') return order === 0;
  if (prerelease !== undefined) return false;
  if (operator === '!=') return order !== 0;
  if (operator === '~>') return order >= 0 && sharesAllButLast(version, bound);
  return order === 0 ? operator.endsWith('=') : operator.startsWith(order > 0 ? '>' : '<');
}

/** An empty constraint admits every release, and a malformed one none. A pre-release must be asked for exactly. */
export function satisfies(version: string, constraint: string): boolean {
  const [, numbers, prerelease] = VERSION.exec(version) ?? [];
  if (numbers === undefined) return false;
  if (constraint.trim() === '') return prerelease === undefined;
  return conditionsOf(constraint).every((condition) => meets(numbers, prerelease, condition));
}
