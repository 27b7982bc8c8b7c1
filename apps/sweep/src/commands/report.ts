import { printable, SimsError } from '@sims/core';
import { readSweep } from '@sims/experiment';
import { repeatable, stdout } from '@sims/terminal';
import { Command } from 'commander';
import { join } from 'node:path';
import { catalog } from '../catalog';
import { addJsonOption, addLoadOption, type ConductOptions } from '../conduct';
import { noteOf } from '../note';

interface ReportOptions extends ConductOptions {
  readonly metric?: readonly string[];
  readonly figures?: string;
}

export function reportCommand(): Command {
  const command = new Command('report')
    .description("make a finished sweep's report.html again, without running anything")
    .argument('<dir>', 'its folder')
    .option('--metric <name>', 'show only this metric; repeatable', repeatable)
    .option('--figures <dir>', 'also write every chart there, as SVG and PNG');
  return addJsonOption(addLoadOption(command)).action(report);
}

async function report(folder: string, { metric, figures, loadTimeout, json }: ReportOptions): Promise<void> {
  const sweep = await readSweep(folder, { catalog, loadTimeout });
  if (metric && noteOf(sweep.record).classic)
    throw new SimsError(
      'INVALID_ARGUMENT',
      "The classic sweep's report has its own metrics, and takes no --metric.",
    );
  const { writeFigures, writeReport } = await import('../write-report');
  const written = await writeReport(
    sweep,
    metric?.flatMap((names) => names.split(',')),
  );
  const paths = {
    report: join(folder, 'report.html'),
    figures: figures === undefined ? [] : await writeFigures(written, figures),
  };
  if (json) stdout.json(paths);
  else stdout.lines([paths.report, ...paths.figures].map(printable));
}
