// A model that does nothing. Each run moves its thread's clock on by a second, so that every batch is one run.
const now = performance.now.bind(performance);
let skipped = 0;
performance.now = () => now() + skipped;

export default () => {
  skipped += 1000;
  return { done: true };
};
