import { countOf, formatNumber, listOf } from '@sims/core/internal';
import type { FinishedStudy, Sweep, TuneAnswer } from '@sims/experiment';
import type { StudyRecord } from '@sims/experiment/internal';
import { cellText, estimateText } from './estimate-text';

/** In a sentence or two, where `replicates` ended a sweep before its `precision` did. */
export function imprecisionOf({ record, points }: Sweep): { text: string; isMissed: boolean } | undefined {
  const wide = points.filter(({ imprecise }) => imprecise === 'wide');
  const stopped = wide.length > 0 ? wide : points.filter(({ imprecise }) => imprecise);
  const [first] = stopped;
  if (!first) return undefined;
  const { metric, halfWidth } = record.precision!;
  const where =
    points.length > 1 ? ` at ${formatNumber(stopped.length)} of ${countOf(points.length, 'point')}` : '';
  const stop = `--replicates stopped the runs at ${formatNumber(record.replicates)}${where}`;
  const found = cellText(first.estimates[metric]!, first.runs) || 'empty';
  const which = wide.length > 1 ? 'at the first ' : '';
  const text =
    wide.length > 0
      ? `${stop}, before ${metric} was within ± ${halfWidth}: ${which}it is ${found}.`
      : `${stop}, which is fewer than --precision takes to see a rare run of ${metric}.`;
  return { text: `${text} Raise --replicates, which extend can do.`, isMissed: wide.length > 0 };
}

/** In a sentence or two, what a study could not answer. Nothing if it has answered all. */
export function shortfallOf({ record, answer }: FinishedStudy): string | undefined {
  if (answer.kind === 'tune') return answer.reached ? undefined : missText(record, answer);
  if (answer.kind === 'sensitivity')
    return answer.constant.length > 0
      ? `${listOf(answer.constant)} never varied over these ranges, and so has no indices.`
      : undefined;
  return answer.far.length > 0
    ? `No parameters in these ranges come near the data of ${listOf(answer.far)}. The values are only the least bad, and their intervals mean nothing. Widen the ranges, or fit other parameters.`
    : undefined;
}

function missText({ ranges, question }: StudyRecord, { targets, bracket }: TuneAnswer): string {
  const goals = question.kind === 'tune' ? question.goals : [];
  if (typeof goals[0]!.aim !== 'number')
    return `The search had to stop while ${goals[0]!.metric} was still getting better. Narrow the ranges around these settings, and give log: to one that spans orders of magnitude.`;
  if (ranges.length > 1 || goals.length > 1) {
    const missed = goals
      .filter(({ metric }) => !targets[metric]!.reached)
      .map(
        ({ metric, aim, tolerance }) =>
          `${metric} gives way: it is ${estimateText(targets[metric]!)}, and not within ${tolerance!} of ${aim}.`,
      );
    const lead =
      goals.length > 1 ? 'No settings were found that meet every target.' : 'The target is out of reach.';
    return [lead, 'These are the nearest settings.', ...missed].join(' ');
  }
  const { name, low, high } = ranges[0]!;
  const { metric, aim, tolerance } = goals[0]!;
  const near = `within ${tolerance!} of ${aim}`;
  if (!bracket)
    return `The target is out of reach: no ${name} from ${low} to ${high} was found to give ${metric} ${near}.`;
  const [left, right] = bracket.map((end) => `${estimateText(end)} at ${end.value}`) as [string, string];
  return `The target lies between two values of ${name}: ${metric} is ${left}, and ${right}. The nearer was not ${near} on fresh seeds. Raise --tolerance, or tune something finer.`;
}
