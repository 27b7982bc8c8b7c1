import { SimsError } from '@sims/core';
import { printable } from '@sims/core/internal';
import { readStudy, readSweep } from '@sims/experiment';
import { isStudyFolder } from '@sims/experiment/internal';
import { repeatable, stdout } from '@sims/terminal';
import { Command } from 'commander';
import { join } from 'node:path';
import { catalog } from '../catalog';
import { noteOf } from '../note';
import { addJsonOption, addLoadOption, type ConductOptions } from '../options';

interface ReportOptions extends ConductOptions {
  readonly metric?: readonly string[];
  readonly figures?: string;
}

export function reportCommand(): Command {
  const command = new Command('report')
    .description('make the report.html of a finished sweep or study again, without running anything')
    .argument('<dir>', 'its folder')
    .option('--metric <name>', 'show only this metric; repeatable', repeatable)
    .option('--figures <dir>', 'also write every chart there, as SVG and PNG');
  return addJsonOption(addLoadOption(command)).action(report);
}

async function report(folder: string, { metric, figures, loadTimeout, json }: ReportOptions): Promise<void> {
  const sweep = isStudyFolder(folder) ? undefined : await readSweep(folder, { catalog, loadTimeout });
  if (metric && (!sweep || noteOf(sweep.record).classic))
    throw new SimsError(
      'INVALID_ARGUMENT',
      'The report of a study or of the classic sweep has its own metrics, and takes no --metric.',
    );
  const { writeFigures, writeReport, writeStudyReport } = await import('../write-report');
  const written = sweep
    ? await writeReport(
        sweep,
        metric?.flatMap((names) => names.split(',')),
      )
    : writeStudyReport(readStudy(folder), folder);
  const paths = {
    report: join(folder, 'report.html'),
    figures: figures === undefined ? [] : await writeFigures(written, figures),
  };
  if (json) stdout.json(paths);
  else stdout.lines([paths.report, ...paths.figures].map(printable));
}
