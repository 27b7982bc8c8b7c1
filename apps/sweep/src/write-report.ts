import type { FinishedStudy, Sweep } from '@sims/experiment';
import { makeFolder, writeWholeFile } from '@sims/files';
import { figureFiles, figuresOf, reportPage, studyReport, sweepReport, type Report } from '@sims/report';
import { join } from 'node:path';
import { noteOf } from './note';
import { plotName } from './plot-name';
import { repeatBlocks } from './repeat-command';

/** Writes a sweep's `report.html`, and gives the report. */
export async function writeReport(sweep: Sweep, metrics?: readonly string[]): Promise<Report> {
  const { record, folder } = sweep;
  const { classic, plots } = noteOf(record);
  if (classic) {
    const { classicReport } = await import('./classic-report');
    return writePage(classicReport(sweep), folder);
  }
  const plotOf = (point: number, replicate: number): string => `plots/${plotName(record, point, replicate)}`;
  const report = sweepReport(sweep, {
    metrics,
    preface: repeatBlocks(sweep),
    plotOf: plots ? plotOf : undefined,
  });
  return writePage(report, folder);
}

export function writeStudyReport(study: FinishedStudy, folder: string): Report {
  return writePage(studyReport(study), folder);
}

function writePage(report: Report, folder: string): Report {
  writeWholeFile(join(folder, 'report.html'), reportPage(report));
  return report;
}

/** Gives the paths. */
export async function writeFigures(report: Report, folder: string): Promise<string[]> {
  makeFolder(folder);
  const paths: string[] = [];
  for await (const [name, content] of figureFiles(figuresOf(report))) {
    const path = join(folder, name);
    writeWholeFile(path, content);
    paths.push(path);
  }
  return paths;
}
