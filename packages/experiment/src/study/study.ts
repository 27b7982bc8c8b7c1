import type { OptionsIn } from '../plan/option-values';
import type { Plan } from '../plan/plan';

/** Both bounds are inclusive. */
export interface ParamRange {
  readonly low: number;
  readonly high: number;
  /** For a function: whether only whole values are tried. A model's schema knows. */
  readonly whole?: boolean;
}

type StudyCommand = 'sensitivity' | 'tune' | 'fit';

/** What every study is given: its ranges, and as much of a plan as `Command` takes. */
export type Study<Command extends StudyCommand = StudyCommand> = StudyBase &
  OptionsIn<'record' | 'plan', Command>;

interface StudyBase extends Pick<Plan, 'model' | 'presets' | 'set' | 'seed'> {
  /** By dotted name. */
  readonly params: Readonly<Record<string, ParamRange>>;
}
