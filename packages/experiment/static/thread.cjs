// piscina tries `require` on its file first, and Node 20 aborts the whole process if a thread is stopped while
// it requires an ES module. So threads start in CommonJS, and import the worker.
const worker = import('./worker.js');

module.exports = async (task) => (await worker).default(task);
