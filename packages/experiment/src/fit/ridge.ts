import { least } from 'd3-array';
import { EigenvalueDecomposition, Matrix } from 'ml-matrix';

/** The penalties that are tried, as multiples of the least. */
const PENALTIES = [1, 4, 16, 64, 256, 1024, 4096, 65_536];

/** What a regression makes of one response. */
interface RidgeFit {
  /** For each row, what the other rows predict of it. Its errors are those that a new row would have. */
  readonly predictions: readonly number[];
  readonly predict: (features: readonly number[]) => number;
}

/** Ridge regression on features whose means are 0. Each response has its own penalty, by generalised cross-validation. */
export class Ridge {
  /** The principal axes of the features, along which each penalty is a simple sum. */
  private readonly axes: Matrix;
  private readonly eigenvalues: number[];
  /** The rows, along those axes. */
  private readonly rows: number[][];

  constructor(
    features: readonly (readonly number[])[],
    private readonly leastPenalty: number,
  ) {
    const matrix = new Matrix(features);
    const decomposition = new EigenvalueDecomposition(matrix.gram(), { assumeSymmetric: true });
    this.axes = decomposition.eigenvectorMatrix;
    this.eigenvalues = decomposition.realEigenvalues;
    this.rows = matrix.mmul(this.axes).to2DArray();
  }

  /** How far some features are from the rows: the square of Mahalanobis's distance, over the number of rows. */
  distanceOf(features: readonly number[]): number {
    return this.leverageOf(this.alongAxes(features), this.leastPenalty);
  }

  /** The same for each row, from the others. */
  distances(): number[] {
    return this.rows
      .map((row) => this.leverageOf(row, this.leastPenalty))
      .map((leverage) => leverage / (1 - leverage));
  }

  fit(responses: readonly number[]): RidgeFit {
    const { rows, eigenvalues } = this;
    const mean = responses.reduce((total, response) => total + response) / rows.length;
    const centred = responses.map((response) => response - mean);
    const products = eigenvalues.map((_, axis) =>
      rows.reduce((total, row, index) => total + row[axis]! * centred[index]!, 0),
    );
    const penalty = least(
      PENALTIES.map((multiple) => multiple * this.leastPenalty),
      (tried) => this.crossValidationError(dot(centred, centred), products, tried),
    )!;
    const weights = products.map((product, axis) => product / (eigenvalues[axis]! + penalty));

    const predictions = rows.map((row, index) => {
      const error = (centred[index]! - dot(weights, row)) / (1 - this.leverageOf(row, penalty));
      return responses[index]! - error;
    });
    return { predictions, predict: (features) => mean + dot(weights, this.alongAxes(features)) };
  }

  private crossValidationError(sumOfSquares: number, products: readonly number[], penalty: number): number {
    let unexplained = sumOfSquares;
    let freedom = this.rows.length - 1;
    this.eigenvalues.forEach((eigenvalue, axis) => {
      unexplained -= (products[axis]! ** 2 * (eigenvalue + 2 * penalty)) / (eigenvalue + penalty) ** 2;
      freedom -= eigenvalue / (eigenvalue + penalty);
    });
    return unexplained / freedom ** 2;
  }

  private leverageOf(row: readonly number[], penalty: number): number {
    let total = 0;
    for (let axis = 0; axis < row.length; axis++)
      total += row[axis]! ** 2 / (this.eigenvalues[axis]! + penalty);
    return total;
  }

  private alongAxes(features: readonly number[]): number[] {
    return Matrix.rowVector(features).mmul(this.axes).getRow(0);
  }
}

export function dot(first: readonly number[], second: readonly number[]): number {
  let total = 0;
  for (let index = 0; index < first.length; index++) total += first[index]! * second[index]!;
  return total;
}
