import { capitalize, formatNumber } from '@sims/core/internal';
import { GESTURES, type MazeView } from '@sims/rpsls-maze';
import { gesturesText } from '@sims/rpsls-maze/internal';
import type { VNode } from 'preact';
import { Emoji } from '../../components/emoji';
import { LOOKS } from './looks';

export function Habits({ view: { physicists, duel } }: { readonly view: MazeView }): VNode {
  return (
    <section class="card" aria-labelledby="habits">
      <h2 id="habits">What they throw</h2>
      <table class="habits">
        <thead>
          <tr>
            <th>Physicist</th>
            <th>Health</th>
            {GESTURES.map((gesture) => (
              <th key={gesture} title={capitalize(gesture)}>
                <Emoji>{LOOKS[gesture]!.emoji}</Emoji>
                <span class="unseen">{gesture}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Object.entries(physicists).map(([letter, { name, health, chances }]) => (
            <tr key={letter} aria-current={duel?.letter === letter}>
              <th scope="row">
                <i data-letter={letter} aria-hidden="true">
                  {letter}
                </i>
                {name}
              </th>
              <td>{formatNumber(health)}</td>
              {GESTURES.map((gesture) => (
                <td key={gesture} class="habit" style={{ '--share': `${chances[gesture]}%` }}>
                  {chances[gesture]}%
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <details>
        <summary>What beats what</summary>
        <ul>
          {gesturesText().map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      </details>
    </section>
  );
}
