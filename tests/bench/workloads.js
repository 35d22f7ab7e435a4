// The races against the peers. Each gives our seconds and theirs, once it has checked that the answers agree.
import assert from "node:assert/strict";
import { assertClose, printedJson } from "../node/support.js";
import { bestOf, lakeFile, peers, randomTableFile, solveRandomTable } from "./measure.js";

/** Each try is a new process, so the time includes whatever V8 needs to warm up. */
const ours = (...args) => bestOf(3, () => printedJson(args.map(String)));

function assertSameValues(solution, peer, tolerance) {
  assert.equal(solution.values.length, peer.values.length);
  peer.values.forEach((value, state) => assertClose(solution.values[state], value, tolerance, `state ${state}`));
}

async function solveBeside(peer, ...args) {
  const solution = await ours("solve", ...args);
  assert.equal(solution.status, "converged");
  // The peers' values are themselves within 1e-8 of the truth.
  assertSameValues(solution, peer, solution.errorBound + 2e-8);
  return { seconds: solution.seconds, peerSeconds: peer.seconds };
}

async function solveLake(rate, rewards, gamma) {
  const map = await lakeFile(512);
  const peer = await peers("solve", map, rate, rewards, gamma);
  return solveBeside(peer, map, "--success-rate", rate, "--rewards", rewards, "--gamma", gamma);
}

async function solveTable() {
  const table = await randomTableFile();
  return solveBeside(await solveRandomTable(table), table, "--gamma", 0.99);
}

/** The difference between a long run and a short one leaves out everything but the sweeps. */
async function sweepOnce(file) {
  const peer = await peers("sweep", file);
  const short = await ours("solve", file, "--sweeps", 100);
  const long = await ours("solve", file, "--sweeps", 600);
  assertSameValues(short, peer, 1e-9);
  return { seconds: (long.seconds - short.seconds) / 500, peerSeconds: peer.seconds };
}

async function playEpisodes() {
  const [theirCount, ourCount] = [5000, 1_000_000];
  const { seconds, exact, sampled } = await ours("simulate", "frozenlake-8x8", "--episodes", ourCount);
  assertClose(sampled.successRate, exact.successRate, 0.002, "the sampled success rate");
  const peer = await peers("episodes", theirCount);
  return { seconds, peerSeconds: { gymnasium: (peer.seconds.gymnasium * ourCount) / theirCount } };
}

export const workloads = [
  { name: "slippery lake, 512 × 512", target: 10, race: () => solveLake("1/3", "1,0,0", 0.99) },
  { name: "costly lake, 512 × 512", target: 3, race: () => solveLake(0.8, "0,-100,-1", 0.999) },
  { name: "perilous lake, 512 × 512", target: 2, race: () => solveLake(0.8, "0,-1000,-1", 0.999) },
  { name: "random MDP, 100,000 states", target: 2, race: solveTable },
  { name: "one sweep of the slippery lake", target: 3, race: async () => sweepOnce(await lakeFile(512)) },
  { name: "one sweep of the random MDP", target: 1, race: async () => sweepOnce(await randomTableFile()) },
  { name: "a million episodes of FrozenLake 8×8", target: 500, race: playEpisodes },
];
