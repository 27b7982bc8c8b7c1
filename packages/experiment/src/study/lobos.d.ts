declare module 'lobos' {
  const lobos: { Sobol: new (dimensions: number) => { take(count: number): number[][] } };
  export default lobos;
}
