import type { Action } from '@sims/core';
import { beside, type Direction, type MazeView } from '@sims/rpsls-maze';
import type { VNode } from 'preact';
import { occupantOf } from './occupant';

/** For the centre, and for a cleared cell. Any other shows its letter. */
const MARKS: Partial<Record<string, string>> = { X: '★', '.': '' };

interface Props {
  readonly view: MazeView;
  readonly actions: readonly Action[];
  readonly act: (action: Action) => void;
}

/** A cell beside the hero can be clicked too. For the keyboard, the same moves are among the choices. */
export function MazeGrid({ view, actions, act }: Props): VNode {
  const { size, hero, duel } = view;
  const lines = Array.from({ length: size + 2 }, (_, line) => line);
  const ways = duel ? [] : actions.map((way) => ({ way, ...beside(hero.address, way as Direction) }));
  const cell = (row: number, column: number): VNode => {
    const { letter, name } = occupantOf(view, { row, column });
    const isHero = row === hero.address.row && column === hero.address.column;
    const way = ways.find((to) => to.row === row && to.column === column)?.way;
    const mark = letter === undefined ? marginLabel(row, column, size) : (MARKS[letter] ?? letter);
    return (
      <td
        key={column}
        data-letter={letter}
        data-open={way && ''}
        data-hero={isHero ? '' : undefined}
        title={letter && name}
        onClick={way === undefined ? undefined : () => act(way)}
      >
        <span aria-hidden="true">{isHero ? '🧑‍🎓' : mark}</span>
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

/** The margin, where the hero starts, holds the numbers of the rows and columns. */
function marginLabel(row: number, column: number, size: number): string {
  const isInside = (line: number): boolean => line >= 1 && line <= size;
  if (row === 0 && isInside(column)) return String(column);
  return column === 0 && isInside(row) ? String(row) : '';
}
