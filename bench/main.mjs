// npm run bench [-- PART...]
const PARTS = [
  'zombie',
  'scale',
  'agents',
  'sheep',
  'commands',
  'halloween',
  'maze',
  'rpg',
  'series',
  'what-if',
  'studies',
  'queue',
  'fork',
  'search',
  'mods',
  'env',
];

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !PARTS.includes(name));
if (unknown) {
  console.error(`error: There is no benchmark "${unknown}". Use ${PARTS.join(', ')}.`);
  process.exit(2);
}
for (const name of asked.length > 0 ? asked : PARTS) {
  console.log(`\n## ${name}\n`);
  await import(`./${name}.mjs`);
}
