// Preloaded into a measured program. Threads preload it too, but only the program's own end counts.
if (process.getBuiltinModule('node:worker_threads').isMainThread) {
  process.on('exit', () => {
    const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
    console.error(
      `usage ${JSON.stringify({ megabytes: maxRSS / 1024, cpuSeconds: (userCPUTime + systemCPUTime) / 1e6 })}`,
    );
  });
}
