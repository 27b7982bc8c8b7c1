# Prints SALib's first-order and total indices of Ishigami's function, a line for each seed.
import json
import sys
from math import pi

from SALib.analyze.sobol import analyze
from SALib.sample.sobol import sample
from SALib.test_functions.Ishigami import evaluate

samples, seeds = map(int, sys.argv[1:])
problem = {"num_vars": 3, "names": ["x1", "x2", "x3"], "bounds": [[-pi, pi]] * 3}
for seed in range(1, seeds + 1):
    points = sample(problem, samples, calc_second_order=False, seed=seed)
    indices = analyze(problem, evaluate(points), calc_second_order=False, seed=seed)
    print(json.dumps([*indices["S1"], *indices["ST"]]))
