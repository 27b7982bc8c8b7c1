"""Learns the maze by REINFORCE, and then plays mazes that it has never seen."""

import gymnasium
import numpy as np

import sims_env  # Registers Sims-v0.

TRAINING_GAMES = 600
TEST_SEEDS = range(300)
LEARNING_RATE = 1.0
DISCOUNT = 0.5
# Wins are rare at first, so each point of health that is kept counts a little too.
REWARD_FOR_HEALTH = 0.002


def features_of(observation):
    """Which way the centre lies, and how often the physicist throws each gesture."""
    return np.concatenate([np.sign(observation[:2]), 5 * observation[2:7] - observation[2:7].sum()])


def chances_of(weights, features, mask):
    """The policy: a softmax over the legal actions."""
    preferences = np.where(mask, weights @ features, -np.inf)
    odds = np.exp(preferences - preferences.max())
    return odds / odds.sum()


def train(env, rng):
    observation, info = env.reset(seed=1_000_000)
    weights = np.zeros((env.action_space.n, len(features_of(observation))))
    for _ in range(TRAINING_GAMES):
        # How to change the weights to make the latest actions more likely.
        trace = np.zeros_like(weights)
        is_over = False
        while not is_over:
            features = features_of(observation)
            chances = chances_of(weights, features, info["action_mask"])
            action = rng.choice(len(chances), p=chances)
            trace = DISCOUNT * trace - np.outer(chances, features)
            trace[action] += features
            health = info["metrics"]["health"]
            observation, reward, terminated, truncated, info = env.step(action)
            reward += REWARD_FOR_HEALTH * (info["metrics"]["health"] - health)
            weights += LEARNING_RATE * reward * trace
            is_over = terminated or truncated
        observation, info = env.reset()
    return weights


def wins(env, weights, seed):
    observation, info = env.reset(seed=seed)
    is_over = False
    while not is_over:
        action = chances_of(weights, features_of(observation), info["action_mask"]).argmax()
        observation, _, terminated, truncated, info = env.step(action)
        is_over = terminated or truncated
    return info["metrics"]["won"]


if __name__ == "__main__":
    with gymnasium.make("Sims-v0", model="maze", max_episode_steps=200) as env:
        weights = train(env, np.random.default_rng(1))
        won = sum(wins(env, weights, seed) for seed in TEST_SEEDS)
    print(f"After {TRAINING_GAMES} games of training, it won {won} of {len(TEST_SEEDS)} new mazes.")
