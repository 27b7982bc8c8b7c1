import { SimsError, type Action } from '@sims/core';
import { countOf, hintText, messageOf } from '@sims/core/internal';
import { survivableRest, throwsUntilClear } from '@sims/halloween';
import { homeAt } from '@sims/halloween/internal';
import { useState } from 'preact/hooks';
import { usePlayback, type Playback } from '../../hooks/use-playback';
import type { HalloweenProps } from './props';

const HINTS_A_SECOND = 4;
const NO_MONSTER = 'There is no monster here.';

export interface Advice {
  readonly text: string;
  /** What "Do it" does. */
  readonly action?: Action;
}

/** All that a player can do, by whichever button or key. */
export interface Controls {
  readonly advice: Advice | undefined;
  readonly playback: Playback;
  readonly move: (actions: readonly Action[]) => void;
  /** In a home that is clear, it keeps the candy. */
  readonly throwOnce: (slot: number) => void;
  readonly clearWith: (slot: number) => void;
  /** One that would kill is only offered, with a warning. */
  readonly rest: (turns: number) => void;
  readonly undo: () => void;
  readonly hint: () => Promise<void>;
}

export function useControls({ game, move, undo, ask }: HalloweenProps): Controls {
  // Advice holds only for the position that it was given in.
  const [said, setSaid] = useState<Advice & { about: unknown }>();
  const advise = (text: string, action?: Action): void => setSaid({ about: game.view(), text, action });

  // A mod's rules may leave it to the dice.
  const kills = `${game.view().unknownRules ? 'could' : 'would'} kill you`;

  // The adviser keeps to its plan, so one hint after another is the solver's whole game.
  const playback = usePlayback(async (_, isStopped) => {
    const hint = await ask('hint');
    if (!hint || isStopped()) return false;
    if (hint.action === undefined) advise(hint.reason);
    else move([hint.action], 'solver');
    return hint.action !== undefined && !game.done;
  }, HINTS_A_SECOND);

  const pauseAndDo = (change: () => void): void => {
    playback.setPlaying(false);
    try {
      change();
    } catch (error) {
      if (!(error instanceof SimsError)) throw error;
      advise(messageOf(error));
    }
  };

  function* untilClear(slot: number): Generator<Action> {
    const before = game.view();
    const halt = yield* throwsUntilClear(game, slot);
    const hasThrown = game.view() !== before;
    if (halt === 'fatal') advise(`You hold back: the next throw ${kills}.`);
    if (halt === 'harmless') advise('That candy harms nobody who is left here.');
    if (halt === 'clear' && !hasThrown) advise(NO_MONSTER);
  }

  return {
    advice: said?.about === game.view() ? said : undefined,
    playback,
    move: (actions) => pauseAndDo(() => move(actions)),
    throwOnce: (slot) =>
      pauseAndDo(() => {
        if (homeAt(game.view()).hostiles === 0) advise(NO_MONSTER);
        else move([`attack ${slot}`]);
      }),
    clearWith: (slot) => pauseAndDo(() => move(untilClear(slot))),
    undo: () => pauseAndDo(undo),
    rest: (turns) =>
      pauseAndDo(() => {
        const lived = survivableRest(game, turns);
        if (lived === turns) return move([`rest ${turns}`]);
        const warning = `Resting here ${kills} in ${countOf(lived + 1, 'turn')}.`;
        advise(`${warning} "Do it" rests all the same.`, `rest ${turns}`);
      }),
    async hint() {
      playback.setPlaying(false);
      const hint = await ask('hint');
      if (hint) advise(hintText(hint), hint.action);
    },
  };
}
