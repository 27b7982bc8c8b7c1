import { maze } from '@sims/rpsls-maze';
import { zombie } from '@sims/zombie-sim';
import { expect, it } from 'vitest';
import { parseLink } from '../src/navigation/link';
import { questionOf, usualChoices } from '../src/what-if/choices';
import { labelsOf } from '../src/what-if/labels';
import { linkToQuestions, parseQuestions } from '../src/what-if/question-link';
import { seriesOf } from '../src/what-if/series';
import { suggestValues } from '../src/what-if/variables';

const ask = (model, params, choices = {}, seed = '1') =>
  questionOf(model, seed, model.params.resolve(params), { ...usualChoices(model), ...choices });
const labels = (model, ...questions) =>
  labelsOf(
    model,
    questions.map((question) => ({ question })),
  );
const vaccine = (at) => ({ interventions: { vaccine: { at, set: { immunity: 0.8 } } } });

it.each([
  [[{}], ['A: defaults']],
  [[{ humans: 50, ...vaccine(3) }], ['A: humans 50 and interventions.vaccine']],
  [
    [{ food: 1 }, { food: 1, humans: 50 }],
    ['A: humans 30', 'B: humans 50'],
  ],
  [
    [{ food: 1 }, { food: 1, ...vaccine(3) }],
    ['A: baseline', 'B: interventions.vaccine'],
  ],
  [
    [vaccine(3), vaccine(8)],
    ['A: interventions.vaccine.at 3', 'B: interventions.vaccine.at 8'],
  ],
])('names results by what sets them apart: %j', (setUps, expected) => {
  expect(labels(zombie, ...setUps.map((params) => ask(zombie, params)))).toEqual(expected);
});

it('reads back the questions of a link, and refuses a damaged one', () => {
  const questions = [
    ask(maze, { size: 9 }, { policies: { policy: 'greedy' }, maxSteps: 50 }, 'a&b=%'),
    { ...ask(maze, {}, { vary: { name: 'size', values: '5, 7' } }), replicates: 12 },
  ];
  const link = parseLink(new URL(linkToQuestions(maze, questions), 'http://a/').hash, [maze]);
  expect(parseQuestions(link.many, maze, link)).toEqual(questions);
  for (const many of [
    '',
    '[]',
    '{}',
    '[null]',
    '[{"vary":1}]',
    '[{"run":""}]',
    '[{"maxSteps":{}}]',
    '[{"replicates":201}]',
    '[{},{},{},{}]',
  ])
    expect(() => parseQuestions(many, maze, link), many).toThrow(/damaged/);
});

it('records a column of a series as a metric only if it is nothing but that metric', () => {
  const series = ({ turned, slain }) => ({
    copy: turned,
    larger: Math.max(turned, slain),
    humans: slain === 0 ? 0 : turned,
  });
  expect(seriesOf({ ...zombie, show: { series } })).toEqual([
    { column: 'copy', metric: 'turned' },
    { column: 'larger', metric: 'larger', definition: 'larger=series.larger' },
    { column: 'humans', metric: 'series_humans', definition: 'series_humans=series.humans' },
  ]);
});

it('suggests only values that go with the other parameters', () => {
  const suggest = (name) => suggestValues(zombie, zombie.params.defaults, name);
  expect(suggest('immunity')).toBe('0,0.2,0.4,0.6,0.8,1');
  expect(suggest('minAge')).toBe('0,20,40,60');
  expect(suggest('consumeItems')).toBe('false,true');
});
