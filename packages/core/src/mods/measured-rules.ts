import type { Action, Metrics, MetricValues, Rules } from '../contract';
import type { EventSink, TypedEvent } from '../observable';
import { REDRAW } from '../redraw';
import type { Rng } from '../rng';
import type { ModMetric } from './mod';

/** Frozen, so that forks share them. */
export type OwnMetrics = readonly (readonly [
  name: string,
  ModMetric<keyof MetricValues, unknown, TypedEvent>,
])[];

/** Stands between the rules and their listeners, and sums what it hears. */
class Sums implements EventSink<TypedEvent> {
  readonly listening = true;
  readonly totals: number[];

  constructor(
    private readonly own: OwnMetrics,
    private readonly events: EventSink<TypedEvent>,
  ) {
    this.totals = own.map(() => 0);
  }

  emit(event: TypedEvent): void {
    this.own.forEach(([, { sum }], index) => {
      this.totals[index]! += Number(sum?.(event) ?? 0);
    });
    this.events.emit(event);
  }
}

/** A stock model's rules, with a mod's metrics after their own. */
export class MeasuredRules implements Rules<unknown, Metrics> {
  private readonly sums: Sums | undefined;
  private readonly rules: Rules<unknown, Metrics>;

  constructor(
    private readonly own: OwnMetrics,
    events: EventSink<TypedEvent>,
    start: (events: EventSink<TypedEvent>) => Rules<unknown, Metrics>,
  ) {
    this.sums = own.some(([, { sum }]) => sum) ? new Sums(own, events) : undefined;
    this.rules = start(this.sums ?? events);
  }

  get done(): boolean {
    return this.rules.done;
  }

  view(player: string): unknown {
    return this.rules.view(player);
  }

  actions(): Action[] {
    return this.rules.actions();
  }

  apply(action: Action): void {
    this.rules.apply(action);
  }

  fastForward(most: number): number {
    return this.sums ? 0 : (this.rules.fastForward?.(most) ?? 0);
  }

  metrics(): Metrics {
    const measured = this.own.map(
      ([name, { measure }], index) =>
        [name, measure ? measure(this.rules) : this.sums!.totals[index]!] as const,
    );
    return { ...this.rules.metrics(), ...Object.fromEntries(measured) };
  }

  [REDRAW](rng: Rng, player: string): void {
    this.rules[REDRAW]?.(rng, player);
  }
}
