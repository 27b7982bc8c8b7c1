import { SimsError, type Action, type Model, type Seed, type Simulation } from '@sims/core';
import { asPlainData, invalidModel, messageOf, quote } from '@sims/core/internal';
import { requireTurnOf, type Bots } from '../host/policies';
import { Encoding } from './encoding';
import { parseRequest } from './request';

export interface Settings {
  readonly params: unknown;
  /** The players whom the learner plays. None, in a model without players. */
  readonly learners: readonly string[];
  /** Plays the others. */
  readonly bots?: Bots;
  /** For a reset that names none. */
  readonly freshSeed: () => string;
  /** A run is cut short once the learner has taken this many actions. */
  readonly maxSteps: number;
}

/** A run, from its reset on. */
interface Episode {
  readonly run: Simulation;
  steps: number;
}

/** A model as a learner meets it: a line of JSON in, and a line of JSON out. */
export class Environment {
  private readonly encoding: Encoding | undefined;
  private episode: Episode | undefined;

  constructor(
    private readonly model: Model,
    private readonly settings: Settings,
  ) {
    this.encoding = model.learning && new Encoding(model, settings.params);
  }

  /** Never throws: whatever goes wrong is the answer. */
  answer(line: string): string {
    try {
      const request = parseRequest(line);
      if (request.type === 'step') return this.step(request.action);
      return request.type === 'reset' ? this.reset(request.seed) : this.describe();
    } catch (error) {
      const code = error instanceof SimsError ? error.code : 'RUN_FAILED';
      return JSON.stringify({ error: { code, message: messageOf(error) } });
    }
  }

  private describe(): string {
    const { actions = null, features = null } = this.encoding ?? {};
    const { learners } = this.settings;
    return JSON.stringify({ actions, features, players: learners.length > 0 ? learners : undefined });
  }

  private reset(seed: Seed = this.settings.freshSeed()): string {
    const run = this.model.create({ seed, params: this.settings.params });
    this.playOthers(run);
    const answer = this.tell(run, run.mover ?? this.settings.learners[0], { seed: run.seed });
    this.episode = { run, steps: 0 };
    return answer;
  }

  private step(choice: Action | number): string {
    const episode = this.episodeUnderWay();
    const { run } = episode;
    const { learners } = this.settings;
    const { mover } = run;
    const before = new Map([mover, ...learners].map((player) => [player, this.scoreOf(run, player)]));
    run.step(typeof choice === 'string' ? choice : this.actionAt(choice));
    episode.steps++;

    // If the model or a policy fails from here on, the learner must not play on blind.
    this.episode = undefined;
    this.playOthers(run);
    const rewardOf = (player: string | undefined): number => this.scoreOf(run, player) - before.get(player)!;
    const rewards = Object.fromEntries(learners.map((player) => [player, rewardOf(player)]));
    const answer = this.tell(run, run.mover ?? mover, {
      reward: rewardOf(mover),
      ...(learners.length > 1 && { rewards }),
      truncated: this.isTruncated(episode),
    });
    this.episode = episode;
    return answer;
  }

  private playOthers(run: Simulation): void {
    const { bots, learners } = this.settings;
    if (!bots) return;
    Array.from(bots(run));
    requireTurnOf(run, learners);
  }

  private episodeUnderWay(): Episode {
    const { episode } = this;
    if (episode && !episode.run.done && !this.isTruncated(episode)) return episode;
    throw new SimsError('RUN_ENDED', 'No run is under way. Start one with {"reset": {"seed": 7}}.');
  }

  private isTruncated({ run, steps }: Episode): boolean {
    return !run.done && steps >= this.settings.maxSteps;
  }

  private actionAt(index: number): Action {
    if (this.encoding) return this.encoding.actionAt(index);
    throw new SimsError(
      'ILLEGAL_ACTION',
      `${this.model.id} has no learning, so its actions have no index. Send the action as text.`,
    );
  }

  private scoreOf(run: Simulation, player: string | undefined): number {
    const score = this.model.score ? this.model.score(run.metrics(), player) : 0;
    if (Number.isFinite(score)) return score;
    throw invalidModel(this.model.id, `needs its score to be a finite number, not ${quote(score)}.`);
  }

  private tell(run: Simulation, player: string | undefined, news: object): string {
    const view = run.view(player);
    const actions = run.actions();
    const observation = this.encoding?.observe(view) ?? null;
    const mask = this.encoding?.mask(actions) ?? null;
    const rest = JSON.stringify({
      player,
      observation,
      actions,
      mask,
      done: run.done,
      metrics: run.metrics(),
      ...news,
    });
    // Only a view needs the replacer, which would double the time of an observation.
    return `{"view":${JSON.stringify(view ?? null, asPlainData)},${rest.slice(1)}`;
  }
}
