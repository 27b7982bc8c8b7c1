export default (params, rng) => ({ depth: params.net.depth, flat: params['net.depth'], x: Number(rng.chance(0.1)) });
