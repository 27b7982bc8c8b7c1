import { inverse, Matrix } from 'ml-matrix';

/** Small beside the features, which are of about size 1. It only settles those that never vary, or vary together. */
const RIDGE = 1e-8;

/** Least squares for several responses at once. A row of features has a constant among them. */
export class Regression {
  /** For each response: the variance of what is left over. */
  readonly residualVariances: number[];
  readonly freedom: number;
  private readonly weights: number[][];
  private readonly spread: Matrix;

  constructor(features: number[][], responses: number[][]) {
    const x = new Matrix(features);
    const y = new Matrix(responses);
    const gram = x.transpose().mmul(x);
    this.spread = inverse(Matrix.add(gram, Matrix.eye(x.columns, x.columns, RIDGE * x.rows)));
    const weights = this.spread.mmul(x.transpose().mmul(y));
    const residuals = Matrix.sub(y, x.mmul(weights));
    this.weights = weights.transpose().to2DArray();
    this.freedom = Math.max(1, x.rows - this.spread.mmul(gram).trace());
    this.residualVariances = Matrix.mul(residuals, residuals)
      .sum('column')
      .map((sum) => sum / this.freedom);
  }

  predict(features: readonly number[]): number[] {
    return this.weights.map((weights) =>
      weights.reduce((sum, weight, index) => sum + weight * features[index]!, 0),
    );
  }

  /** The variance of a prediction, in residual variances. */
  leverageOf(features: number[]): number {
    return Matrix.rowVector(features).mmul(this.spread).mmul(Matrix.columnVector(features)).get(0, 0);
  }
}
