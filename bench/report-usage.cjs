// Preloaded into a measured program, and so into its threads and processes too.
const megabytes = () => process.resourceUsage().maxRSS / 1024;

if (process.send) {
  // A sweep's own processes are killed and never exit, so they tell their peak as they go.
  setInterval(() => console.error(`peak ${process.pid} ${megabytes()}`), 250).unref();
} else if (process.getBuiltinModule('node:worker_threads').isMainThread) {
  setInterval(() => console.error(`own ${megabytes()}`), 250).unref();
  process.on('exit', () => {
    const { userCPUTime, systemCPUTime } = process.resourceUsage();
    console.error(
      `usage ${JSON.stringify({ megabytes: megabytes(), cpuSeconds: (userCPUTime + systemCPUTime) / 1e6 })}`,
    );
  });
}
