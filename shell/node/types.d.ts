// The package's interface. The build writes the options' types from the engine's table.
import type { EpisodesOptions, SolverOptions, WorldName, WorldOptions } from "../../dist/options.js";

export type { WorldName };

export interface SolveOptions extends WorldOptions, SolverOptions {}

/** Arrays are indexed by state. */
export interface Solution {
  status: "converged" | "stopped" | "diverges";
  /** Evaluation's sweeps included. */
  sweeps: number;
  rounds: number;
  backups: number;
  /** No finite value is further than this from the true one. Null when unknown. */
  errorBound: number | null;
  /** Null for a state with no finite value. */
  values: (number | null)[];
  /** Action numbers. Null where there is nothing to choose. */
  policy: (number | null)[];
  /** The actions that tie with the best. */
  optimalActions: number[][];
  /** Absent when states go by their numbers. */
  stateNames?: string[];
  /** Indexed by action number. */
  actionNames: string[];
  /** From the built model to the answer. */
  seconds: number;
}

export interface SimulateOptions extends SolveOptions, EpisodesOptions {}

/** A figure is null where it does not exist or is not finite. */
export interface Figures {
  successRate: number | null;
  /** Over the successes. */
  meanSteps: number | null;
  /** Undiscounted. */
  meanReturn: number | null;
}

export interface ExactFigures extends Figures {
  lossRate: number | null;
  timeoutRate: number | null;
  /** With no step limit, the chance that an episode never ends. */
  endlessRate: number | null;
}

export interface SampledFigures extends Figures {
  /** Fewer than were asked for, or none, if episodes are too long to play. */
  episodes: number;
  /** Wilson's interval for the success rate, at 95%. */
  interval: [low: number, high: number];
  wins: number;
  losses: number;
  timeouts: number;
  endless: number;
}

export interface Scatter {
  mean: number | null;
  /** The sample standard deviation. */
  deviation: number | null;
}

export interface Simulation {
  /** How solving ended. Null for a given policy and for a horizon. */
  status: Solution["status"] | null;
  /** The step limit, or null for none. */
  maxSteps: number | null;
  /** Whether the policy can reach no ending at all. */
  neverEnds: boolean;
  exact: ExactFigures;
  /** All the repeats together. */
  sampled: SampledFigures;
  repeats: SampledFigures[];
  acrossRepeats: { wins: Scatter; meanSteps: Scatter; meanReturn: Scatter };
  /** The sampling alone. */
  seconds: number;
}

export interface Activity {
  /** Such as "120 sweeps, within 0.031". */
  text: string;
  /** An estimate of how much is done, from 0 to 1. Null when there is no telling. */
  fraction: number | null;
}

export interface Control {
  /** Stops the work, and rejects the promise with the signal's reason. */
  signal?: AbortSignal;
  /** Called about twenty times a second during long work. */
  onProgress?: (activity: Activity) => void;
}

/** Bad input. The message names the cause and, where there is one, the line. */
export class InputError extends Error {}

/**
 * Solves a built-in world, or the text of a file in any format that the command reads.
 * Rejects with an {@link InputError} for bad input.
 */
export function solve(world: WorldName | (string & {}), options?: SolveOptions, control?: Control): Promise<Solution>;

/** Plays the solved policy, or the one given by `policy`, and gives the exact figures beside the sampled ones. */
export function simulate(
  world: WorldName | (string & {}),
  options?: SimulateOptions,
  control?: Control,
): Promise<Simulation>;
