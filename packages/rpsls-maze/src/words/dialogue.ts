import { Dialogue, type Hint, type Say, type Tone } from '@sims/core';
import { textTable, unknownCommand } from '@sims/core/internal';
import { DIRECTIONS } from '../address';
import type { MazeEvent } from '../events';
import { GESTURES } from '../gestures';
import type { AnyMazeSimulation, MazeSimulation } from '../simulation';
import { Adviser } from './adviser';
import { parseAction } from './parse-action';
import { gesturesText, physicistsText, positionText, textMap } from './screens';
import { introduction } from './summary';

const HELP = textTable(
  [
    ['U D L R', 'move up, down, left or right; a cleared cell is free'],
    ['ro pa sc li sp', 'in a duel, throw Rock, Paper, Scissors, Lizard or Spock'],
    ['map', 'see the maze and the physicists'],
    ['hint', 'get the best choice, with its odds'],
    ['save FILE, quit', ''],
  ],
  'll',
);

const TONES: Partial<Record<MazeEvent['type'], Tone>> = { vaporized: 'good', won: 'good', lost: 'bad' };

/** The maze in words. */
export class MazeDialogue extends Dialogue<MazeSimulation> {
  private readonly adviser = new Adviser(this.game);

  constructor(game: AnyMazeSimulation, say: Say) {
    // A mod's own events only pass through, to its `describe`.
    super(game as MazeSimulation, say);
  }

  get prompt(): string {
    if (this.game.view().duel) return 'Rock, Paper, Scissors, Lizard or Spock? ';
    const letters = this.game.actions().map((way) => way.charAt(0).toUpperCase());
    return `Move (${letters.join(' ')})? `;
  }

  begin(): void {
    this.tell([...introduction(this.game), '', ...positionText(this.game.view())]);
    this.startFollowing();
  }

  protected override follow(): void {
    this.game.onAny((event) => this.tell([this.game.model.describe(event)], TONES[event.type]));
    this.game.subscribe(() => {
      if (!this.game.done) this.tell(['', ...positionText(this.game.view())]);
    });
  }

  protected help(): string[] {
    return [...HELP, '', ...gesturesText()];
  }

  protected hint(): Hint {
    return this.adviser.hint();
  }

  protected obey(line: string): void {
    const view = this.game.view();
    const action = parseAction(line, view);
    if (action !== undefined) this.game.step(action);
    else if (/^m(ap)?$/i.test(line)) this.tell([...physicistsText(view), '', ...textMap(view)]);
    else throw unknownCommand(line, [...(view.duel ? GESTURES : DIRECTIONS), 'map']);
  }
}
