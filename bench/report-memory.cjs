// Preloaded into a measured program. Threads preload it too, but only the program's own end counts.
if (process.getBuiltinModule('node:worker_threads').isMainThread) {
  process.on('exit', () => console.error(`peak ${process.resourceUsage().maxRSS}`));
}
