import { expect, it } from 'vitest';
import { AgentPicker } from '../src/plain/agent-picker';

const CELLS = { width: 10, height: 10 };
const reach = { x: 0.02, y: 0.02 };

function tapped(x, y) {
  const picker = new AgentPicker();
  picker.pick({ at: { x, y }, reach });
  return (scene, rows) => picker.picked(scene, () => rows);
}
const namesIn = ({ agents }) => agents.map(({ fields }) => Object.fromEntries(fields).Name);

it('gives all who are on the cell of a tap, and watches the cell if they have no ids', () => {
  const picked = tapped(0.21, 0.39);
  const at = (name, x) => ({ name, x, y: 3 });
  expect(namesIn(picked(CELLS, [at('a', 2), at('b', 1), at('c', 2)]))).toEqual(['a', 'c']);
  expect(namesIn(picked(CELLS, [at('a', 3), at('b', 2)]))).toEqual(['b']);
});

it('follows the nearest in a continuous scene, until it is gone', () => {
  const scene = { ...CELLS, continuous: true };
  const picked = tapped(0.5, 0.5);
  const at = (id, x) => ({ id, name: `bird ${id}`, x, y: 5 });
  expect(namesIn(picked(scene, [at(1, 5.15), at(0, 4.9), { id: 2 }]))).toEqual(['bird 0']);
  expect(picked(scene, [at(1, 5), at(0, 9)]).agents.map((agent) => agent.at)).toEqual([{ x: 0.9, y: 0.5 }]);
  expect(picked(scene, [at(1, 5)])).toEqual({ agents: [], note: expect.stringMatching(/gone/) });
});
