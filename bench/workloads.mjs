/** humans zombies timesteps width height food water medkits, as every baseline takes them. */
export const WORKLOADS = {
  small: [30, 5, 30, 40, 40, 10, 10, 5],
  town: [10_000, 1000, 30, 700, 700, 3000, 3000, 1500],
  city: [100_000, 10_000, 30, 2214, 2214, 30_000, 30_000, 15_000],
  million: [1_000_000, 100_000, 30, 7000, 7000, 300_000, 300_000, 150_000],
  tenMillion: [9_000_000, 900_000, 30, 21_000, 21_000, 2_700_000, 2_700_000, 1_350_000],
  wilderness: [900, 100, 30, 30_000, 30_000, 10, 10, 5],
};

const NAMES = ['humans', 'zombies', 'timesteps', 'width', 'height', 'food', 'water', 'medkits'];

export const paramsOf = (name) => Object.fromEntries(WORKLOADS[name].map((value, at) => [NAMES[at], value]));
