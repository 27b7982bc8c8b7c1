export default ({ x1, x2, x3 }) => ({
  y: Math.sin(x1) + 7 * Math.sin(x2) ** 2 + 0.1 * x3 ** 4 * Math.sin(x1),
});
