import type { Action } from '@sims/core';
import { beside, type Direction, type MazeView } from '@sims/rpsls-maze';
import type { VNode } from 'preact';
import { occupantOf } from './occupant';

interface Props {
  readonly view: MazeView;
  readonly actions: readonly Action[];
  readonly act: (action: Action) => void;
}

/** A cell beside the hero can be clicked too. For the keyboard, the same moves are among the choices. */
export function Board({ view, actions, act }: Props): VNode {
  const { size, hero, duel } = view;
  const lines = Array.from({ length: size + 2 }, (_, line) => line);
  const ways = duel ? [] : actions.map((way) => ({ way, ...beside(hero.address, way as Direction) }));
  const cell = (row: number, column: number): VNode => {
    const { letter, name } = occupantOf(view, { row, column });
    const isHero = row === hero.address.row && column === hero.address.column;
    const way = ways.find((to) => to.row === row && to.column === column)?.way;
    // The margin, where the hero starts, holds the numbers of the rows and columns.
    const number = row === 0 ? column : column === 0 ? row : 0;
    return (
      <td
        key={column}
        data-letter={letter}
        data-open={way && ''}
        data-hero={isHero ? '' : undefined}
        title={letter && name}
        onClick={way === undefined ? undefined : () => act(way)}
      >
        <span aria-hidden="true">
          {isHero
            ? '🧑‍🎓'
            : letter === 'X'
              ? '★'
              : letter === '.'
                ? ''
                : (letter ?? (number >= 1 && number <= size && number))}
        </span>
        {(letter !== undefined || isHero) && (
          <span class="unseen">{`${row},${column}: ${isHero ? `${hero.name}, ` : ''}${name}`}</span>
        )}
      </td>
    );
  };
  return (
    <div class="blackboard">
      <table class="board" aria-label="The maze" style={{ '--side': String(size + 2) }}>
        <tbody>
          {lines.map((row) => (
            <tr key={row}>{lines.map((column) => cell(row, column))}</tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
