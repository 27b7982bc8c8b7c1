export default ({ k }, rng) => ({ y: k + rng.int(0, 3) });
