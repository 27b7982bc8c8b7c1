import { allowedValues } from './allowed-values';
import { defaultOf, overlay } from './overlay';
import type { Param } from './param';
import { Snapshot } from './snapshot';
import { findSpec, isTable, joinName, ownValue, type ParamSpec } from './spec';
import { refuseTwoSpellings } from './two-spellings';
import { createValidator } from './validator';

/** One settable value, for a line of help or a field of a form. */
export interface ParamEntry {
  /** Dotted: `monsters.zombie.health.max`. */
  readonly name: string;
  readonly value: unknown;
  readonly meaning: string;
  /** In words: `a whole number from 0 to 1,000`. */
  readonly allowed: string;
  readonly spec: ParamSpec;
}

/** All that can be done with a model's parameters, apart from running it. */
export class ParamSchema<Params> {
  readonly defaults: Params;
  private readonly validate: (values: unknown) => unknown;
  /** Results are frozen, so a sweep can hand one back a million times and have it checked once. */
  private readonly valid = new WeakSet<object>();
  /** A loop over seeds gives the same few values again and again, and checking them costs as much as a small run. */
  private last: { given: Snapshot; params: Params } | undefined;

  constructor(readonly spec: Param<Params>) {
    this.validate = createValidator(spec);
    this.defaults = this.accept(defaultOf(spec));
  }

  /**
   * The defaults with each layer laid over them in turn: complete, valid and frozen.
   * A layer may hold dotted names, and numbers as text. Throws `UNKNOWN_PARAM` or `INVALID_PARAM`.
   */
  resolve(...layers: readonly unknown[]): Params {
    const given = layers.filter((layer) => layer !== undefined);
    if (given.length === 0) return this.defaults;
    if (given.length === 1 && this.valid.has(given[0] as object)) return given[0] as Params;
    if (this.last?.given.matches(given)) return this.last.params;
    for (const layer of given) refuseTwoSpellings(this.spec, layer);
    const params = this.accept(
      given.reduce<unknown>((values, layer) => overlay(this.spec, values, layer), this.defaults),
    );
    // Of several layers, one may hide what is not valid in another, such as a circle.
    if (given.length === 1) this.last = { given: new Snapshot(given), params };
    return params;
  }

  /** Every settable value of `params`, by dotted name. A list is one value. `withUnset` adds optional ones that have none. */
  list(params: Params = this.defaults, { withUnset = false } = {}): ParamEntry[] {
    return flatten(this.spec, params, '', withUnset);
  }

  /** The values that differ from their defaults, by dotted name. Resolving them gives `params` again. */
  changes(params: Params): Record<string, unknown> {
    return Object.fromEntries(differences(params, this.defaults, ''));
  }

  /** The spec that a dotted name leads to, if any. */
  find(name: string): ParamSpec | undefined {
    return findSpec(this.spec, name);
  }

  private accept(values: unknown): Params {
    const params = this.validate(values);
    this.valid.add(params as object);
    return params as Params;
  }
}

function flatten(spec: ParamSpec, value: unknown, name: string, withUnset: boolean): ParamEntry[] {
  const given = isTable(value) ? Object.keys(value) : [];
  if (given.length > 0 || name === '') {
    const parts = withUnset && spec.kind === 'group' ? Object.keys(spec.fields) : given;
    return parts.flatMap((part) =>
      flatten(findSpec(spec, part)!, ownValue(value, part), joinName(name, part), withUnset),
    );
  }
  return [{ name, value, meaning: spec.meaning, allowed: allowedValues(spec), spec }];
}

function differences(value: unknown, usual: unknown, name: string): [string, unknown][] {
  const parts = isTable(value) ? Object.entries(value) : [];
  if (parts.length > 0)
    return parts.flatMap(([part, one]) => differences(one, ownValue(usual, part), joinName(name, part)));
  return value === usual || JSON.stringify(value) === JSON.stringify(usual) ? [] : [[name, value]];
}
