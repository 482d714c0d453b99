/** The syntax tree that native and JSON syntax share. Every node is its own range. */

export interface SourceFile {
  /** Relative to the workspace, with forward slashes. */
  readonly path: string;
  /** As saved, with any BOM and CRLF, so that edits keep the file's form. */
  readonly text: string;
  /** Part of a remote module: never quoted, reported in or rewritten. */
  readonly remote?: boolean;
  /** Bytes that are not UTF-8 became U+FFFD in `text`, so writing it back would lose them. */
  readonly lossy?: boolean;
}

/** UTF-16 offsets into the file's text; `end` is exclusive. */
export interface Range {
  readonly file: SourceFile;
  readonly start: number;
  readonly end: number;
}

export interface Edit {
  readonly range: Range;
  readonly text: string;
}

export interface Constant extends Range {
  readonly kind: 'constant';
  readonly value: boolean | null;
}

export interface NumberLiteral extends Range {
  readonly kind: 'number';
  /** The digits as written, since a JavaScript number would round them. */
  readonly digits: string;
}

/** A quoted string or heredoc with no interpolation, a template's literal part, or a bare object key. */
export interface StringLiteral extends Range {
  readonly kind: 'string';
  /** Unescaped, trimmed by `~` and `<<-`, and in NFC. */
  readonly value: string;
}

/** Parts joined as text. `%{ if }` is a conditional between templates; `%{ for }` is a `repeat`. */
export interface Template extends Range {
  readonly kind: 'template';
  readonly parts: readonly Expression[];
}

export interface Repeat extends Range {
  readonly kind: 'repeat';
  readonly loop: For;
}

/** `(x)`, or a string that is one interpolation, `"${x}"`: both give the inner value unconverted. */
export interface Wrapped extends Range {
  readonly kind: 'wrapped';
  readonly inner: Expression;
}

export interface Name extends Range {
  readonly kind: 'name';
  readonly name: string;
}

export interface GetAttribute extends Range {
  readonly kind: 'attribute';
  readonly source: Expression;
  readonly name: string;
}

/** `source[key]`, or `source.0`. */
export interface Index extends Range {
  readonly kind: 'index';
  readonly source: Expression;
  readonly key: Expression;
}

/** `source[*]...` or `source.*...`. `each` is the steps applied to every element, rooted in an `item`. */
export interface Splat extends Range {
  readonly kind: 'splat';
  readonly source: Expression;
  readonly each: Expression;
}

/** The element in a splat. Its range is the `[*]` or `.*`. */
export interface SplatItem extends Range {
  readonly kind: 'item';
}

export interface Call extends Range {
  readonly kind: 'call';
  /** With any namespace, as in `provider::aws::arn_parse`. */
  readonly name: string;
  readonly args: readonly Expression[];
  /** The last argument is followed by `...`. */
  readonly expands: boolean;
}

export interface TupleLiteral extends Range {
  readonly kind: 'tuple';
  readonly items: readonly Expression[];
}

export interface ObjectItem {
  readonly key: Expression;
  readonly value: Expression;
}

export interface ObjectLiteral extends Range {
  readonly kind: 'object';
  readonly items: readonly ObjectItem[];
}

export interface For extends Range {
  readonly kind: 'for';
  readonly keyName: string | undefined;
  readonly valueName: string;
  readonly collection: Expression;
  /** Present when the result is an object. */
  readonly key: Expression | undefined;
  readonly value: Expression;
  readonly condition: Expression | undefined;
  /** The value is followed by `...`. */
  readonly groups: boolean;
}

export interface Conditional extends Range {
  readonly kind: 'conditional';
  readonly condition: Expression;
  readonly whenTrue: Expression;
  readonly whenFalse: Expression;
}

export type BinaryOperator = '||' | '&&' | '==' | '!=' | '<' | '<=' | '>' | '>=' | '+' | '-' | '*' | '/' | '%';

export interface Binary extends Range {
  readonly kind: 'binary';
  readonly operator: BinaryOperator;
  readonly left: Expression;
  readonly right: Expression;
}

export interface Unary extends Range {
  readonly kind: 'unary';
  readonly operator: '!' | '-';
  readonly operand: Expression;
}

export type Expression =
  | Constant
  | NumberLiteral
  | StringLiteral
  | Template
  | Repeat
  | Wrapped
  | Name
  | GetAttribute
  | Index
  | Splat
  | SplatItem
  | Call
  | TupleLiteral
  | ObjectLiteral
  | For
  | Conditional
  | Binary
  | Unary;

/** Ranges from the name to the end of the value. */
export interface Attribute extends Range {
  readonly name: string;
  readonly value: Expression;
}

/** Ranges from the type to the closing brace. */
export interface Block extends Range {
  readonly type: string;
  readonly labels: readonly string[];
  /** The type and labels. */
  readonly header: Range;
  readonly body: Body;
}

/** A block's body ranges over its braces, and a file's over the whole file. */
export interface Body extends Range {
  readonly attributes: ReadonlyMap<string, Attribute>;
  readonly blocks: readonly Block[];
}

export interface SyntaxProblem {
  readonly message: string;
  readonly range: Range;
  /** The input is past one of our limits, and may well be valid. */
  readonly pastLimit?: boolean;
}

export type Parsed<Tree> =
  | { readonly tree: Tree; readonly problem?: undefined }
  | { readonly tree?: undefined; readonly problem: SyntaxProblem };
