import type { OptionsIn } from '../plan/option-values';
import type { Plan } from '../plan/plan';

/** Both bounds are inclusive. */
export interface ParamRange {
  readonly low: number;
  readonly high: number;
  /** Whether only whole values are tried. A parameter that a model declares whole always is. */
  readonly whole?: boolean;
  /** Whether the scale is logarithmic, so that 1 to 10 has as much of the range as 10 to 100. */
  readonly log?: boolean;
}

type StudyCommand = 'sensitivity' | 'tune' | 'fit';

/** What every study is given: its ranges, and as much of a plan as `Command` takes. */
export type Study<Command extends StudyCommand = StudyCommand> = StudyBase &
  OptionsIn<'record' | 'plan', Command>;

interface StudyBase extends Pick<Plan, 'model' | 'presets' | 'set' | 'seed'> {
  /** By dotted name. */
  readonly params: Readonly<Record<string, ParamRange>>;
}
