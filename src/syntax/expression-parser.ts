import { LIMITS } from '../common/limits.js';
import { normalized } from '../common/text.js';
import { Char, isDigit } from './characters.js';
import { Scanner } from './scanner.js';
import { type LoopHead, readHeredoc, readQuoted, readToEnd, type TemplateHost } from './template-pieces.js';
import { buildTemplate } from './template.js';
import type { BinaryOperator, Expression, For, ObjectItem, SplatItem } from './tree.js';
import { children } from './walk.js';

const LINKS = new Set<Expression['kind']>(['binary', 'conditional', 'attribute', 'index', 'splat']);

function precedenceOf(operator: BinaryOperator): number {
  switch (operator) {
    case '||':
      return 1;
    case '&&':
      return 2;
    case '==':
    case '!=':
      return 3;
    case '+':
    case '-':
      return 5;
    case '*':
    case '/':
    case '%':
      return 6;
    default:
      return 4;
  }
}

/** The most links on one path down the tree. It doesn't recurse, since it guards the code that does. */
function longestChain(root: Expression): number {
  let longest = 0;
  const pending: [Expression, number][] = [[root, 0]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const length = next[1] + Number(LINKS.has(next[0].kind));
    longest = Math.max(longest, length);
    for (const child of children(next[0])) pending.push([child, length]);
  }
  return longest;
}

export class ExpressionParser extends Scanner implements TemplateHost {
  /** Links read in the outermost expression. Few have enough for their chains to need measuring. */
  private links = 0;

  /** An expression that no other holds. */
  outermost(): Expression {
    this.links = 0;
    return this.withinChainLimit(this.expression());
  }

  wholeExpression(): Expression {
    this.multiline = true;
    const expression = this.outermost();
    if (this.peek() !== Char.End) this.expected('the end of the expression');
    return expression;
  }

  wholeTemplate(): Expression {
    return this.withinChainLimit(buildTemplate(this, this.at, readToEnd(this)));
  }

  private countLink(): void {
    this.links++;
    this.countNodes(1);
  }

  private withinChainLimit(expression: Expression): Expression {
    if (this.links > LIMITS.chain && longestChain(expression) > LIMITS.chain) {
      this.pastLimit(`An expression chains more than ${LIMITS.chain} operations.`, expression.start);
    }
    return expression;
  }

  expression(): Expression {
    const first = this.operations(0);
    return this.peek() === Char.Question ? this.conditionals(first) : first;
  }

  /** `a ? b : c ? d : e` groups to the right. A loop reads it, so that a long one is not nesting. */
  private conditionals(first: Expression): Expression {
    const arms: [condition: Expression, whenTrue: Expression][] = [];
    let last = first;
    while (this.take(Char.Question)) {
      this.countLink();
      this.enter();
      arms.push([last, this.expression()]);
      this.leave();
      if (!this.take(Char.Colon)) this.expected('`:` and the result for a false condition');
      last = this.operations(0);
    }
    const { file } = this;
    for (const [condition, whenTrue] of arms.reverse()) {
      last = { kind: 'conditional', file, start: condition.start, end: last.end, condition, whenTrue, whenFalse: last };
    }
    return last;
  }

  /** Reads operators that bind tighter than `floor`. */
  private operations(floor: number): Expression {
    let left = this.steps(this.term());
    for (let operator = this.peekOperator(); operator; operator = this.peekOperator()) {
      const precedence = precedenceOf(operator);
      if (precedence <= floor) break;
      this.at += operator.length;
      this.countLink();
      const right = this.operations(precedence);
      left = { kind: 'binary', file: this.file, start: left.start, end: right.end, operator, left, right };
    }
    return left;
  }

  private peekOperator(): BinaryOperator | undefined {
    switch (this.peek()) {
      case Char.Bar:
        return this.precedes(Char.Bar) ? '||' : undefined;
      case Char.Ampersand:
        return this.precedes(Char.Ampersand) ? '&&' : undefined;
      case Char.Equals:
        return this.precedes(Char.Equals) ? '==' : undefined;
      case Char.Bang:
        return this.precedes(Char.Equals) ? '!=' : undefined;
      case Char.Less:
        return this.precedes(Char.Equals) ? '<=' : '<';
      case Char.Greater:
        return this.precedes(Char.Equals) ? '>=' : '>';
      case Char.Plus:
        return '+';
      case Char.Minus:
        return '-';
      case Char.Star:
        return '*';
      case Char.Slash:
        return '/';
      case Char.Percent:
        return '%';
      default:
        return undefined;
    }
  }

  private precedes(code: Char): boolean {
    return this.codeAt(this.at + 1) === code;
  }

  /** Reads the attributes, indexes and splats that follow a term. */
  private steps(term: Expression): Expression {
    let source = term;
    for (;;) {
      const code = this.peek();
      const start = this.at;
      if (code === Char.OpenBracket) source = this.bracketStep(source);
      else if (!this.takeDot()) return source;
      else source = this.take(Char.Star) ? this.attributeSplat(source, start) : this.dotStep(source);
      this.countLink();
    }
  }

  private takeDot(): boolean {
    if (this.peek() !== Char.Dot || this.precedes(Char.Dot)) return false;
    this.at++;
    return true;
  }

  private dotStep(source: Expression): Expression {
    const { file } = this;
    const { start } = source;
    if (!isDigit(this.peek())) {
      const name = this.name('the name of an attribute');
      return { kind: 'attribute', file, start, end: this.at, source, name };
    }
    const key = this.number();
    if (key.digits.includes('.')) {
      this.fail('Two indexes in a row need brackets, as in `[0][1]`.', key.start, key.end);
    }
    return { kind: 'index', file, start, end: key.end, source, key };
  }

  /** `.*` takes only the dotted steps after it. A `[0]` then indexes the whole result. */
  private attributeSplat(source: Expression, start: number): Expression {
    let each: Expression = this.splatItem(start);
    for (; this.takeDot(); this.countLink()) each = this.dotStep(each);
    return this.splat(source, each);
  }

  /** `[key]`, or `[*]`, which takes every step after it. */
  private bracketStep(source: Expression): Expression {
    const opened = this.at;
    const outer = this.open(this.multiline);
    if (this.take(Char.Star)) {
      this.close(Char.CloseBracket, outer, opened, 'the `]` of `[*]`');
      this.enter();
      const each = this.steps(this.splatItem(opened));
      this.leave();
      return this.splat(source, each);
    }
    this.multiline = true;
    const key = this.expression();
    this.close(Char.CloseBracket, outer, opened, 'the `]` that ends the index');
    return { kind: 'index', file: this.file, start: source.start, end: this.at, source, key };
  }

  private splatItem(start: number): SplatItem {
    return { kind: 'item', file: this.file, start, end: this.at };
  }

  private splat(source: Expression, each: Expression): Expression {
    return { kind: 'splat', file: this.file, start: source.start, end: each.end, source, each };
  }

  private term(): Expression {
    this.countNodes(1);
    const code = this.peek();
    switch (code) {
      case Char.Quote:
        return this.quoted();
      case Char.OpenBracket:
        return this.tuple();
      case Char.OpenBrace:
        return this.object();
      case Char.OpenParen:
        return this.parentheses();
      case Char.Minus:
        return this.unary('-');
      case Char.Bang:
        return this.unary('!');
      default:
        if (code === Char.Less && this.precedes(Char.Less)) return buildTemplate(this, this.at, readHeredoc(this));
        return isDigit(code) ? this.number() : this.named();
    }
  }

  quoted(): Expression {
    const { text, at: start } = this;
    // Most strings are plain ASCII, and need no pieces.
    for (let at = start + 1; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === Char.Quote) {
        this.at = at + 1;
        return { kind: 'string', file: this.file, start, end: at + 1, value: text.slice(start + 1, at) };
      }
      if (code < Char.Space || code === Char.Backslash || code === Char.OpenBrace || code > Char.LastAscii) break;
    }
    return buildTemplate(this, start, readQuoted(this));
  }

  private named(): Expression {
    const { file, at: start } = this;
    const name = this.name('an expression');
    const end = this.at;
    const next = this.peek();
    if (next === Char.OpenParen || (next === Char.Colon && this.precedes(Char.Colon))) return this.call(start, name);
    if (name === 'true' || name === 'false' || name === 'null') {
      return { kind: 'constant', file, start, end, value: name === 'null' ? null : name === 'true' };
    }
    return { kind: 'name', file, start, end, name };
  }

  private call(start: number, first: string): Expression {
    let name = first;
    while (this.takeSymbol('::')) {
      this.peek();
      name += `::${this.name('the name of a function')}`;
    }
    if (this.peek() !== Char.OpenParen) this.expected('the `(` of a function call');
    const opened = this.at;
    const outer = this.open(true);
    const args = this.list(Char.CloseParen);
    const expands = this.takeSymbol('...');
    this.close(Char.CloseParen, outer, opened, expands ? '`)`, since `...` ends the arguments,' : '`,` or `)`');
    return { kind: 'call', file: this.file, start, end: this.at, name, args, expands };
  }

  private list(closer: Char): Expression[] {
    const items: Expression[] = [];
    do {
      const code = this.peek();
      if (code === closer || code === Char.End) break;
      items.push(this.expression());
    } while (this.take(Char.Comma));
    return items;
  }

  private parentheses(): Expression {
    const start = this.at;
    const outer = this.open(true);
    const inner = this.expression();
    this.close(Char.CloseParen, outer, start, '`)`');
    return { kind: 'wrapped', file: this.file, start, end: this.at, inner };
  }

  private unary(operator: '!' | '-'): Expression {
    const start = this.at++;
    this.enter();
    const operand = this.steps(this.term());
    this.leave();
    return { kind: 'unary', file: this.file, start, end: operand.end, operator, operand };
  }

  private tuple(): Expression {
    const start = this.at;
    const outer = this.open(true);
    if (this.takeKeyword('for')) return this.loop(start, outer, Char.CloseBracket);
    const items = this.list(Char.CloseBracket);
    this.close(Char.CloseBracket, outer, start, '`,` or `]`');
    return { kind: 'tuple', file: this.file, start, end: this.at, items };
  }

  private object(): Expression {
    const start = this.at;
    const outer = this.open(true);
    if (this.takeKeyword('for')) return this.loop(start, outer, Char.CloseBrace);
    this.multiline = false;
    const items: ObjectItem[] = [];
    do {
      const code = this.peekPastLines();
      if (code === Char.CloseBrace || code === Char.End) break;
      const key = this.objectKey();
      if (!this.take(Char.Equals) && !this.take(Char.Colon)) this.expected('`=` and a value for the key');
      items.push({ key, value: this.expression() });
    } while (this.take(Char.Newline) || this.take(Char.Comma));
    this.close(Char.CloseBrace, outer, start, '`,`, a new line or `}`');
    return { kind: 'object', file: this.file, start, end: this.at, items };
  }

  /** A lone word is the key's own text, even `null`. */
  private objectKey(): Expression {
    const key = this.expression();
    if (key.kind !== 'name' && key.kind !== 'constant') return key;
    const value = key.kind === 'name' ? normalized(key.name) : String(key.value);
    return { kind: 'string', file: this.file, start: key.start, end: key.end, value };
  }

  /** Reads `k, v in collection`. */
  loopHead(): LoopHead {
    let keyName: string | undefined;
    let valueName = this.loopVariable();
    if (this.take(Char.Comma)) {
      keyName = valueName;
      valueName = this.loopVariable();
    }
    if (!this.takeKeyword('in')) this.expected('`in`');
    return { keyName, valueName, collection: this.expression() };
  }

  private loopVariable(): string {
    this.peek();
    return this.name('a variable name for the `for`');
  }

  private loop(start: number, outer: boolean, closer: Char): For {
    const { keyName, valueName, collection } = this.loopHead();
    if (!this.take(Char.Colon)) this.expected('`:` after the collection');
    const makesObject = closer === Char.CloseBrace;
    const key = makesObject ? this.expression() : undefined;
    if (makesObject && !this.takeSymbol('=>')) this.expected('`=>`, since a `for` in braces gives keys and values,');
    const value = this.expression();
    const groups = makesObject && this.takeSymbol('...');
    const condition = this.takeKeyword('if') ? this.expression() : undefined;
    this.close(closer, outer, start, makesObject ? 'the `}` that ends the `for`' : 'the `]` that ends the `for`');
    const { file, at: end } = this;
    return { kind: 'for', file, start, end, keyName, valueName, collection, key, value, condition, groups };
  }
}
