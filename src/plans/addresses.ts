/** The absolute addresses of instances, as in `module.a["x"].aws_vpc.b[0]`. */

/** Releases differ in which characters of a key they escape. */
export const canonical = (address: string): string =>
  address.replace(/\\(?:u([\da-f]{4})|U(00(?:0[\da-f]|10)[\da-f]{4})|.)/g, (escape, short?: string, long?: string) =>
    (short ?? long) ? String.fromCodePoint(parseInt((short ?? long)!, 16)) : escape,
  );

export const withoutKeys = (address: string): string => address.replace(/\[(?:"(?:\\.|[^"\\])*"|[^\]]*)\]/g, '');

/** `module.a.aws_vpc.b` as `module.a` and `aws_vpc.b`: the key of a definition in each module on the way. */
export const stepsOf = (block: string): string[] => block.match(/(?:(?:data|ephemeral)\.)?[^.]+\.[^.]+/g) ?? [];
