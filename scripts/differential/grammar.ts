/**
 * The forms that give each shape of value, one a line. `<SHAPE>` is filled with an expression of that shape, and
 * `<SHAPE|v:SHAPE>` may use the name `v`. `T` is the shape wanted, or its element, and `U` is any one shape.
 */
const lines = (text: TemplateStringsArray): string[] =>
  text.raw[0]!.replaceAll('\\$', '$')
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

/** Strings and numbers of a special sort. */
export const WORDS: Readonly<Record<string, readonly string[]>> = {
  key: ['"a"', '"b"', '"c"', '"name"'],
  position: ['0', '0', '1', '1', '2', '-1', '"0"'],
  cidr: ['"10.0.0.0/16"', '"10.1.2.3/24"', '"fd00:1::/56"', '"010.0.0.0/8"', '"10.0.0.0"'],
  time: ['"2024-02-29T23:59:59Z"', '"2020-01-01T00:00:00.5+05:30"', '"2023-02-29T00:00:00Z"', 'timestamp()'],
  pattern: ['"[a-z]+"', '"^a"', '"(a)|(b)"', '"(?P<x>.)"', '"\\\\d*"', '"(?i)W.B$"', '"(\\\\w+-)*"', '"("'],
  verb: ['"%s"', '"x-%v"', '"%5.2f"', '"%03d"', '"%q"', '"%#v"', '"%t"', '"%-4s|"', '"%[1]s%[1]v"'],
  path: ['"files/a.txt"', '"./files/deep/b.txt"', '"files/list.json"'],
};

/** Leaves of each shape, beside the variables. */
export const LITERALS: Readonly<Record<string, readonly string[]>> = {
  string: [
    ...['"a"', '"b"', '""', '"1"', '"true"', '"a,b"', '"Web App"', '" é😀\\n"', '"x-${local.later.name}"'],
    ...['try(local.later.name, "")', 'tostring(null)'],
  ],
  number: ['0', '1', '2', '3', '-1', '1.5', '10', '9007199254740993', '(local.later.on ? 1 : 2)'],
  bool: ['true', 'false'],
  record: ['{ name = "a", port = 1 }', '{ name = local.later.name, port = 80 }', '{ name = "b", port = 2, on = true }'],
  list: ['[]', '[<T>]', '[<T>, <T>]', 'tolist([<T>, <T>])'],
  set: ['toset([])', 'toset([<T>])', 'toset([<T>, <T>])'],
  map: ['{}', '{ a = <T> }', '{ a = <T>, b = <T> }', 'tomap({ a = <T>, c = <T> })'],
};

export const OF_ANY_SHAPE = lines`
  (<bool> ? <T> : <T>)
  (<bool> ? <T> : <T>)
  (<bool> ? <T> : <T>)
  (<bool> ? <T> : null)
  (<bool> ? <U> : <T>)
  try(<T>, <T>)
  try(<T>, null)
  coalesce(<T>, <T>)
  lookup(<map T>, <key>, <T>)
  lookup(<map T>, <key>)
  element(<list T>, <position>)
  one(<many T>)
  <list T>[<position>]
  <map T>[<key>]
  <map T>.a
  sensitive(<T>)
  nonsensitive(<T>)
  jsondecode(jsonencode(<T>))
  yamldecode(yamlencode(<T>))
  templatefile("files/value.tftpl", { a = <T> })
`;

export const FORMS: Readonly<Record<string, readonly string[]>> = {
  string: lines`
    "p-\${<string>}"
    "\${<string>}/\${<number>}"
    "\${<string>}"
    "%{ if <bool> }\${<string>}%{ else }n%{ endif }"
    "%{ for v in <many string> }\${<string|v:string>},%{ endfor }"
    <record>.name
    <record>["name"]
    lookup(<record>, "name", <string>)
    tostring(<scalar>)
    <upper lower title chomp trimspace strrev urlencode base64encode basename dirname>(<string>)
    <md5 sha1 sha256 sha512 base64sha256 base64sha512 base64gzip bcrypt abspath pathexpand urldecode>(<string>)
    <trim trimprefix trimsuffix rsadecrypt>(<string>, <string>)
    <file filebase64 filemd5 filesha1 filesha256 filesha512 filebase64sha256 filebase64sha512>(<path>)
    <uuid timestamp plantimestamp>()
    <jsonencode yamlencode>(<U>)
    <base64decode base64gunzip>(base64encode(<string>))
    textdecodebase64(textencodebase64(<string>, "UTF-16LE"), "UTF-16LE")
    uuidv5("dns", <string>)
    join(<string>, <many string>)
    format(<verb>, <scalar>)
    format("%s-%v", <string>, <U>)
    format("%s%s", <list string>...)
    substr(<string>, <position>, <position>)
    replace(<string>, <string>, <string>)
    replace(<string>, "/(a|e)/", "[$1]")
    regex(<pattern>, <string>)
    indent(<2 0 -1 local.later.size>, <string>)
    cidrsubnet(<cidr>, <position>, <position>)
    cidrhost(<cidr>, <position>)
    cidrnetmask(<cidr>)
    formatdate("EEE, DD MMM YYYY hh:mm:ss ZZZ", <time>)
    timeadd(<time>, "-1h30.5m")
    templatefile("files/greeting.tftpl", { a = <string>, b = <many string> })
    templatestring(var.template, <map string>)
  `,
  number: lines`
    (<number> <+ - * %> <number>)
    (<number> / <2 4 -8>)
    (-<number>)
    <record>.port
    length(<many U>)
    length(<map U>)
    length(<string>)
    tonumber(<scalar>)
    <abs ceil floor signum>(<number>)
    <min max>(<number>, <number>)
    <min max>(<many number>...)
    pow(<position>, <position>)
    floor(log(<number>, 7))
    sum(<many number>)
    index(<list U>, <U>)
    parseint(<string>, 16)
    timecmp(<time>, <time>)
  `,
  bool: lines`
    (<U> <== !=> <U>)
    (<U> <== !=> <U>)
    (<U> <== !=> null)
    (<string> <== !=> "")
    (<number> <LT LE GT GE> <number>)
    (length(<many U>) GT 0)
    (<bool> <&& OR> <bool>)
    (<bool> <&& OR> <bool>)
    (!<bool>)
    can(<U>)
    contains(<many U>, <U>)
    <alltrue anytrue>(<many bool>)
    <startswith endswith strcontains>(<string>, <string>)
    tobool(<scalar>)
    issensitive(<U>)
    fileexists(<path>)
    cidrcontains(<cidr>, <cidr>)
  `,
  record: lines`
    { name = <string>, port = <number> }
    { name = <string>, port = <number>, more = <U> }
    merge(<record>, { port = <number> })
    merge(<record>, <record>)
    ephemeralasnull(<record>)
  `,
  list: lines`
    [<T>, <T>]
    [<T>, <U>]
    [for v in <many U> : <T|v:U>]
    [for v in <many T> : v if <bool|v:T>]
    [for k, v in <map U> : <T|k:string|v:U>]
    tolist(<many T>)
    concat(<list T>, <list T>)
    concat(<list list T>...)
    flatten([<many T>, <many T>])
    flatten(<many list T>)
    <distinct reverse>(<many T>)
    slice(<list T>, <position>, <position>)
    coalescelist(<list T>, <list T>)
    values(<map T>)
    matchkeys(<list T>, <list string>, <many string>)
    <many T>[*]
    <T>[*]
    <many map T>[*].a
    (<list list T>.*.0)
  `,
  'list string': lines`
    keys(<map U>)
    <compact sort>(<many string>)
    split(<string>, <string>)
    formatlist("%s:%v", <many string>, <U>)
    regexall(<pattern>, <string>)
    cidrsubnets(<cidr>, <position>, 4)
    <many record>[*].name
  `,
  'list number': lines`
    range(<number>)
    range(<position>, <number>, <number>)
    <many record>.*.port
  `,
  'list record': lines`
    csvdecode("name,port\n\${<string>},1\n")
  `,
  'list list': lines`
    chunklist(<many T>, <position>)
    setproduct(<many T>, <many T>)
  `,
  set: lines`
    toset(<many T>)
    toset(<list T>)
    <setunion setintersection setsubtract>(<many T>, <many T>)
    setunion(<list set T>...)
  `,
  'set string': lines`
    fileset("files", <"*.txt" "**" "**/*.{txt,json}">)
  `,
  map: lines`
    { a = <T>, b = <T> }
    { a = <T>, b = <U> }
    { (<key>) = <T>, b = <T> }
    { for k, v in <map U> : k ARROW <T|k:string|v:U> }
    { for k, v in <map T> : k ARROW v if <bool|k:string|v:T> }
    { for v in <many U> : <string|v:U> ARROW <T|v:U> }
    tomap(<map T>)
    merge(<map T>, <map T>)
    merge(<map T>, <map U>, null)
    merge(<list map T>...)
    zipmap(<many string>, <list T>)
  `,
  'map list': lines`
    { for v in <many T> : <key> ARROW v... }
  `,
  'map list string': lines`
    transpose(<map list string>)
  `,
};

export const ODDMENTS = [
  '"a"',
  '"a"',
  '1',
  '1',
  'true',
  'null',
  '[]',
  '{}',
  'local.later.name',
  'try(local.later.name)',
];

/** Forms in which `A` and `B` need a common type. */
export const CLASHES = lines`
  (true ? A : B)
  (false ? A : B)
  (var.on ? A : B)
  (local.later.on ? A : B)
  tolist([A, B])
  toset([A, B])
  tomap({ a = A, b = B })
  coalesce(A, B)
  concat(tolist([A]), tolist([B]))
  setunion([A], [B])
  lookup(tomap({ a = A }), "b", B)
  distinct([A, B])
  (A == B)
`;

/** Stand-ins for the characters that the notation itself uses. */
export const SPELLINGS: Readonly<Record<string, string>> = {
  LT: '<',
  LE: '<=',
  GT: '>',
  GE: '>=',
  OR: '||',
  ARROW: '=>',
};
