"""Any Sims model that has `learning`, as a Gymnasium environment.

    import gymnasium, sims_env
    env = gymnasium.make("Sims-v0", model="maze", arguments=["--set", "size=5"])

It runs `sims env`. If `sims` is not on your PATH, put the command in the variable SIMS.
"""

import json
import os
import shlex
import shutil
import subprocess

import gymnasium
import numpy as np
from gymnasium import spaces

LARGEST = np.finfo(np.float32).max


class SimsError(Exception):
    """An error that `sims env` answered with."""

    def __init__(self, code, message):
        super().__init__(code, message)
        self.code = code
        self.message = message


class SimsEnv(gymnasium.Env):
    """An action is an index into `action_names`, and `info["action_mask"]` marks the legal ones.

    Gymnasium lets a learner try any action. An illegal one changes nothing and
    earns nothing, and `info["illegal"]` gives the reason.
    """

    def __init__(self, model, arguments=()):
        program, *words = shlex.split(os.environ.get("SIMS", "sims"))
        path = shutil.which(program)
        if path is None:
            raise FileNotFoundError(f"There is no {program}. Put the command for Sims in the variable SIMS.")
        command = [path, *words, "env", model, *arguments]
        self._sims = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        description = self._ask({"describe": True})
        if description["actions"] is None:
            self.close()
            raise ValueError(f"{model} has no `learning`, which lists its actions and observes its view.")
        if len(description.get("players", [])) > 1:
            self.close()
            raise ValueError('A Gymnasium learner plays one side. Add arguments=["--policy", "random"].')
        self.action_names = description["actions"]
        self.action_space = spaces.Discrete(len(self.action_names))
        self.observation_space = spaces.Box(-LARGEST, LARGEST, (description["features"],), np.float32)
        self._position = None

    def reset(self, *, seed=None, options=None):
        """With a seed, it is the game that `sims MODEL --seed SEED` plays."""
        super().reset(seed=seed)
        if seed is None:
            seed = self.np_random.integers(2**63)
        self._position = self._ask({"reset": {"seed": str(seed)}})
        return self._observation(), self._info()

    def step(self, action):
        try:
            answer = self._ask({"step": int(action)})
        except SimsError as error:
            if error.code != "ILLEGAL_ACTION":
                raise
            return self._observation(), 0.0, False, False, {**self._info(), "illegal": error.message}
        self._position = answer
        return self._observation(), float(answer["reward"]), answer["done"], answer["truncated"], self._info()

    def close(self):
        if self._sims.returncode is None:
            self._sims.communicate()

    def _ask(self, request):
        self._sims.stdin.write(json.dumps(request).encode() + b"\n")
        self._sims.stdin.flush()
        line = self._sims.stdout.readline()
        if not line:
            self.close()
            raise RuntimeError(f"sims env has ended with status {self._sims.returncode}. Its reason is above.")
        answer = json.loads(line)
        if "error" in answer:
            raise SimsError(**answer["error"])
        return answer

    def _observation(self):
        return np.array(self._position["observation"], dtype=np.float32)

    def _info(self):
        mask = np.array(self._position["mask"], dtype=np.int8)
        return {"action_mask": mask, "metrics": dict(self._position["metrics"])}


# A learner can pace up and down for ever, or keep trying what is illegal.
gymnasium.register("Sims-v0", entry_point=SimsEnv, max_episode_steps=1000)
