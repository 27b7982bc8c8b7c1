// An object that is built by hand takes what it is not given from the `static traits` of its class.
import type { Range } from './params/range';
import { invalidArgument } from './sims-error';

/** A class, which may have traits. */
export interface WithTraits<Traits> {
  readonly name: string;
  readonly traits?: Traits;
}

/** For a value that was not given. Throws `INVALID_ARGUMENT` if the class does not have it either. */
export function requireTrait<Traits, Name extends keyof Traits & string>(
  Kind: WithTraits<Traits>,
  name: Name,
): Traits[Name] {
  const trait = Kind.traits?.[name];
  if (trait !== undefined) return trait;
  throw invalidArgument(
    `This ${Kind.name} has no ${name}. Give it to the constructor, or put it in the class's static traits.`,
  );
}

/** What stands for a range where there are no dice to draw with. */
export function middleOf({ min, max }: Range): number {
  return (min + max) / 2;
}
