// `fastest` on models of other shapes than the races', which have no peer. Each gives seconds.
import { fileOf, solving } from "./measure.js";

const corridor = () => fileOf(`S${"F".repeat(99_998)}G`);
const perilous = "--success-rate 0.8 --rewards 0,-1000,-1";

function manyActions() {
  let seed = 1;
  const below = (count) => (seed = (seed * 48271) % 2147483647) % count;
  const rows = Array.from({ length: 5000 * 50 }, (_, row) =>
    [0.4, 0.3, 0.2, 0.1].map((chance) => [Math.floor(row / 50), row % 50, below(5000), chance, below(100)].join()),
  );
  return fileOf(["state,action,next_state,probability,reward", ...rows.flat()].join("\n"));
}

const solves = {
  "another perilous lake, 512 × 512": () => `random-lake --size 512 --world-seed 9 ${perilous} --gamma 0.999`,
  "the same at γ 1": () => `random-lake --size 512 --world-seed 9 ${perilous} --gamma 1`,
  "slippery lake, 256 × 256, γ 0.9999": () => "random-lake --size 256 --gamma 0.9999",
  "slippery lake, 256 × 256, γ 1": () => "random-lake --size 256 --gamma 1",
  "slippery maze, 511 × 511, γ 1, −1 a step": () =>
    "random-maze --size 511 --success-rate 0.8 --rewards 0,0,-1 --gamma 1",
  "corridor of 100,000, γ 0.9999": () => `${corridor()} --gamma 0.9999`,
  "corridor of 100,000, γ 1": () => `${corridor()} --gamma 1`,
  "car rental": () => "car-rental",
  Taxi: () => "taxi",
  "gambler with 1,000 coins": () => "gambler --goal 1000",
  "5,000 states with 50 actions": manyActions,
};

export const timings = Object.entries(solves).map(([name, args]) => ({ name, measure: () => solving(args()) }));
