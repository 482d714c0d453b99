import { isUtf8 } from 'node:buffer';
import { entryFor } from '../../common/collections.js';
import { parseConfigFile, parseVariablesFile } from '../../syntax/parse.js';
import type { Body, Parsed, SourceFile } from '../../syntax/tree.js';
import type { Module } from '../model.js';
import { hasConfigExtension } from './module-files.js';

export interface ParsedFile {
  readonly file: SourceFile;
  readonly parsed: Parsed<Body>;
}

/** UTF-16 text opens with its byte order mark, or else has a zero byte in its first character. */
function isUtf16(bytes: Buffer): boolean {
  return (
    bytes.length >= 2 && ([0xfffe, 0xfeff].includes(bytes.readUInt16BE()) || (bytes[0] === 0) !== (bytes[1] === 0))
  );
}

function parseBytes(path: string, bytes: Buffer, remote: boolean): ParsedFile {
  // Terraform lets bad bytes pass in a comment, so it is for the parser to refuse them.
  const file: SourceFile = { path, text: bytes.toString(), remote, lossy: !isUtf8(bytes) };
  if (isUtf16(bytes)) {
    const message = 'This file is saved as UTF-16, but Terraform reads only UTF-8. Save it as UTF-8.';
    return { file, parsed: { problem: { message, range: { file, start: 0, end: 0 } } } };
  }
  return { file, parsed: hasConfigExtension(path) ? parseConfigFile(file) : parseVariablesFile(file) };
}

const versionsOf = <Version>(table: Map<string, Version[]>, path: string, remote: boolean): Version[] =>
  entryFor(table, `${remote ? 'remote' : 'local'}:${path}`, () => []);

/** Lets the base, the head and rewritten trees share the files and modules that they have in common. */
export class ParseCache {
  private readonly files = new Map<string, { bytes: Buffer; result: ParsedFile }[]>();
  private readonly modules = new Map<string, { parts: readonly unknown[]; module: Module }[]>();

  /** The same path and bytes give the identical objects. A path with no configuration extension is a var file. */
  parse(path: string, bytes: Buffer, remote: boolean): ParsedFile {
    const versions = versionsOf(this.files, path, remote);
    const known = versions.find((version) => version.bytes === bytes || version.bytes.equals(bytes));
    if (known) return known.result;
    const result = parseBytes(path, bytes, remote);
    versions.push({ bytes, result });
    return result;
  }

  /** Builds a folder's module once for each list of identical `parts`. */
  module(folder: string, remote: boolean, parts: readonly unknown[], build: () => Module): Module {
    const versions = versionsOf(this.modules, folder, remote);
    const known = versions.find(
      (version) => version.parts.length === parts.length && version.parts.every((part, index) => part === parts[index]),
    );
    if (known) return known.module;
    const module = build();
    versions.push({ parts, module });
    return module;
  }
}
