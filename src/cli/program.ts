/** The command line: its flags, and its exit codes. */
import { Command, CommanderError, Option } from 'commander';
import { version } from '../../package.json';
import { LimitError, UsageError } from '../common/errors.js';
import { check, EXIT } from './check.js';
import { explain } from './explain.js';
import { type CheckFlags, FAIL_ON, FORMATS, type InputFlags } from './flags.js';
import { tell, watchStreams } from './output.js';

const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

const EPILOGUE = `
Exit codes:
  0  nothing at or above --fail-on
  1  findings
  2  it could not run, or could not check everything`;

function createProgram(finish: (code: number) => void): Command {
  const program = new Command('preplan')
    .description('Finds the type and unknown-value errors of a Terraform or OpenTofu plan before the plan does.')
    .usage('[options] [PATH...]')
    .exitOverride()
    .configureOutput({ outputError: (message) => tell(message.replace(/^error:/, 'preplan:').trimEnd()) })
    .configureHelp({ showGlobalOptions: true, subcommandTerm: (command) => `${command.name()} ${command.usage()}` })
    .showHelpAfterError('Run `preplan --help` for the flags.')
    .addHelpText('after', EPILOGUE)
    .argument('[PATH...]', 'check every configuration at or under these (default: .)')
    .optionsGroup('Inputs:')
    .option('--terraform-version <V>', 'check as this Terraform release')
    .option('--tofu-version <V>', 'check as this OpenTofu release')
    .option('--var-file <FILE>', 'read variables from this file; repeatable', repeated)
    .option('--workspace <NAME>', 'the value of terraform.workspace')
    .option('--plan-json <[ROOT=]FILE>', 'use the JSON of a plan; repeatable', repeated)
    .option('--provider-schema <FILE>', 'use the output of `terraform providers schema -json`; repeatable', repeated)
    .option('--download-modules', 'get remote modules from the public registry and GitHub')
    .option('--config <FILE>', 'read this file in place of .preplan.yml')
    .option('--base <REF>', 'report only what is new since the merge base with this git ref')
    .optionsGroup('Rewrites:')
    .option('--fix', 'apply the safe rewrites, then report what is left')
    .option('--diff', 'print the rewrites as a patch, and change nothing')
    .option('--unsafe-fixes', 'with --fix or --diff, include the rewrites that can change values or addresses')
    .optionsGroup('Output:')
    .addOption(new Option('--format <FORMAT>', 'the form of the report').choices(FORMATS).default('pretty'))
    .addOption(
      new Option('--fail-on <LEVEL>', 'the least severity that exits with 1').choices(FAIL_ON).default('error'),
    )
    .option('--color', 'use colour even where the output is no terminal')
    .option('--no-color', 'never use colour')
    .version(version, '-v, --version', 'print the version')
    .helpOption('-h, --help', 'print this help')
    .action(async (paths: string[], flags: CheckFlags) => finish(await check(paths, flags)));
  program
    .command('inspect')
    .usage('EXPR [PATH...]')
    .description('show the type and value of an expression, and what in it is unknown')
    .argument('<EXPR>', 'an expression, such as local.settings')
    .argument('[PATH...]', 'the configurations to evaluate it in (default: .)')
    .action(async (expression: string, paths: string[]) =>
      (await import('./inspect.js')).inspectExpression(expression, paths, program.opts<InputFlags>()),
    );
  program
    .command('explain')
    .usage('[RULE]')
    .description("print a rule's manual entry, or list the rules")
    .argument('[RULE]', 'a rule, such as try-hides-keys')
    .action(explain);
  return program;
}

export async function main(args: readonly string[]): Promise<number> {
  watchStreams();
  let exitCode: number = EXIT.clean;
  try {
    await createProgram((code) => (exitCode = code)).parseAsync(args, { from: 'user' });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.clean : EXIT.failed;
    if (error instanceof UsageError || error instanceof LimitError) tell(`preplan: ${error.message}`);
    else tell(`preplan: internal error. Please report it.\n${error instanceof Error ? error.stack : String(error)}`);
    return EXIT.failed;
  }
}
