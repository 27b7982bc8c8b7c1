import { invalidArgument, printable } from '@sims/core/internal';
import { readStudy, readSweep } from '@sims/experiment';
import { isStudyFolder } from '@sims/experiment/internal';
import { stdout } from '@sims/terminal';
import { Command } from 'commander';
import { join } from 'node:path';
import { catalog } from '../catalog';
import { warn } from '../messages';
import { noteOf } from '../note';
import { addOptions, type CommandOptions } from '../options';

interface ReportOptions extends CommandOptions {
  readonly figures?: string;
}

export function reportCommand(): Command {
  const command = new Command('report')
    .description('make the report.html of a finished sweep or study again, without running anything')
    .argument('<dir>', 'its folder')
    .option('--figures <dir>', 'also write every chart there, as SVG and PNG');
  return addOptions(command).action(report);
}

async function report(folder: string, { metric, figures, loadTimeout, json }: ReportOptions): Promise<void> {
  const sweep = isStudyFolder(folder) ? undefined : await readSweep(folder, { catalog, loadTimeout });
  if (metric && (!sweep || noteOf(sweep.record).classic))
    throw invalidArgument(
      'The report of a study or of the classic sweep has its own metrics, and takes no --metric.',
    );
  const { writeFigures, writeReport, writeStudyReport } = await import('../write-report');
  const metrics = metric?.flatMap((names) => names.split(','));
  const written = sweep ? await writeReport(sweep, metrics) : writeStudyReport(readStudy(folder), folder);
  const paths = {
    report: join(folder, 'report.html'),
    figures: figures === undefined ? [] : await writeFigures(written, figures),
  };
  if (figures !== undefined && paths.figures.length === 0) {
    const reason = sweep?.firstError ? ` Runs failed. The first: ${sweep.firstError.error!}` : '';
    warn(`The report has no chart to write.${reason}`);
  }
  if (json) stdout.json(paths);
  else stdout.lines([paths.report, ...paths.figures].map(printable));
}
