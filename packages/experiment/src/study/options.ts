import type { QueueOptions } from '../engine/choose-runner';
import type { StudyRecord } from './record';
import type { Measurement } from './tune/question';

/** How a study is run. None of it changes the answer. */
export interface StudyOptions extends QueueOptions {
  /** A new or empty folder, for the runs and the answer. `resumeStudy` goes on from it. */
  readonly out?: string;
  /** Called before the first run, once the study is known to be valid and any folder is locked. */
  readonly onStart?: (record: StudyRecord) => void;
  /** Hears each value that is tried, where one parameter is tuned to one target. */
  readonly onMeasured?: (measurement: Measurement) => void;
}
