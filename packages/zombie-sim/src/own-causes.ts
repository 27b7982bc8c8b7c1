import { SimsError } from '@sims/core';
import { capitalize, invalidArgument, listOf, quote } from '@sims/core/internal';

/** How many have died so far of a cause that a mod names. */
export interface OwnCauseView {
  readonly cause: string;
  /** As the story has it: `the plague`. */
  readonly words: string;
  readonly humans: number;
  readonly zombies: number;
}

/** A mod's causes of death, each with its words for the story: `{ plague: 'the plague' }`. */
export type CauseWords = Readonly<Record<string, string>>;

export const STOCK_CAUSES = ['exhaustion', 'age', 'theft', 'slain', 'bites'];

/** The metrics that count a cause's dead. */
export function metricNamesOf(cause: string): { humans: string; zombies: string } {
  return { humans: `diedOf${capitalize(cause)}`, zombies: `zombiesDiedOf${capitalize(cause)}` };
}

/** A cause that the mod does not list is told by its name. */
export function wordsFor(cause: string, listed: CauseWords): string {
  return Object.hasOwn(listed, cause) ? listed[cause]! : cause;
}

/** Keeps the causes of death that a mod names in `lose`. An outbreak has one only if it has such a cause. */
export class OwnCauses {
  /** By id, for those whose health last ran out through a named loss. */
  private readonly fatal = new Map<number, string>();
  private readonly deaths = new Map<string, { humans: number; zombies: number }>();
  private readonly isListed: boolean;

  constructor(private readonly listed: CauseWords = {}) {
    for (const cause of Object.keys(listed)) this.deaths.set(cause, { humans: 0, zombies: 0 });
    this.isListed = this.deaths.size > 0;
  }

  /** Called before an agent with this `health` loses some. */
  noteLoss(id: number, health: number, amount: number, cause: string | undefined): void {
    if (cause !== undefined && !this.deaths.has(cause)) this.check(cause);
    if (health <= 0 || amount < health) return;
    if (cause === undefined) this.fatal.delete(id);
    else this.fatal.set(id, cause);
  }

  /** What an agent that has no health left dies of, if that loss had a name. */
  takeCauseOf(id: number): string | undefined {
    const cause = this.fatal.get(id);
    this.fatal.delete(id);
    return cause;
  }

  count(cause: string, crowd: 'humans' | 'zombies'): void {
    const deaths = this.deaths.get(cause) ?? { humans: 0, zombies: 0 };
    deaths[crowd]++;
    this.deaths.set(cause, deaths);
  }

  /** Only a listed cause has metrics, since a model's are known before it runs. */
  metrics(): Record<string, number> {
    const counts = Object.keys(this.listed).flatMap((cause) => {
      const names = metricNamesOf(cause);
      const { humans, zombies } = this.deaths.get(cause)!;
      return [[names.humans, humans] as const, [names.zombies, zombies] as const];
    });
    return Object.fromEntries(counts);
  }

  view(): OwnCauseView[] {
    return [...this.deaths].map(([cause, deaths]) => ({
      cause,
      words: wordsFor(cause, this.listed),
      ...deaths,
    }));
  }

  /** A misspelt cause would leave its metric at 0. */
  private check(cause: unknown): void {
    if (typeof cause !== 'string' || cause === '')
      throw invalidArgument(`lose takes a name for its cause, not ${quote(cause)}.`);
    if (!this.isListed || STOCK_CAUSES.includes(cause)) return;
    const advice = `The mod has ${listOf(Object.keys(this.listed))}. List it in the mod's causes.`;
    throw new SimsError('INVALID_MODEL', `There is no cause of death ${quote(cause)}. ${advice}`);
  }
}
