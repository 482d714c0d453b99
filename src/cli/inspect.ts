import { inspect } from '../analysis/inspect.js';
import { UsageError } from '../common/errors.js';
import { jsonText, printable, printableLines } from '../report/text.js';
import { type InputFlags, withRun } from './flags.js';
import { print } from './output.js';

export async function inspectExpression(expression: string, paths: string[], flags: InputFlags): Promise<void> {
  if (flags.format !== 'pretty' && flags.format !== 'json') throw new UsageError('inspect prints `pretty` or `json`.');

  const [run, results] = await withRun(paths, flags, ({ request }) => inspect(request, expression));
  const shown = results.map((result) => ({ ...result, folder: run.shownPath(result.folder) }));
  const paragraphs = shown.map(({ folder, environment, text }) => {
    const heading = shown.length > 1 ? `# ${printable(environment ? `${folder} (${environment})` : folder)}\n` : '';
    return `${heading}${printableLines(text.trimEnd())}\n`;
  });
  print(flags.format === 'json' ? jsonText(shown) : paragraphs.join('\n'));
}
