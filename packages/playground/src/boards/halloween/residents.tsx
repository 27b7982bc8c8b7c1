import { formatNumber } from '@sims/core/internal';
import type { HalloweenView } from '@sims/halloween';
import { homeAt, homeText, weaknessText } from '@sims/halloween/internal';
import type { VNode } from 'preact';
import { Emoji } from '../../components/emoji';
import { healthChangeText, residentEmoji } from './looks';

export function Residents({ view }: { readonly view: HalloweenView }): VNode {
  const { residents } = homeAt(view);
  return (
    <section class="card residents-card" aria-labelledby="residents">
      <h2 id="residents">{homeText(view)[0]}</h2>
      {residents.length > 0 && (
        <table class="residents">
          <thead>
            <tr>
              <th>Resident</th>
              <th>Health</th>
              <th>A turn</th>
              <th>Damage from</th>
            </tr>
          </thead>
          <tbody>
            {residents.map(({ id, kind, hostile, health, attack }) => (
              <tr key={id} data-hostile={hostile}>
                <th scope="row">
                  <Emoji>{residentEmoji(view, kind)}</Emoji> {kind}
                </th>
                <td>{hostile ? formatNumber(Math.ceil(health)) : ''}</td>
                <td>{healthChangeText(attack)}</td>
                <td>{hostile && weaknessText(view, kind).replaceAll(' ×', '\u00a0×')}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
