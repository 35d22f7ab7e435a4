// The package's interface. The build writes the options' types from the engine's table.
import type { SolverOptions, WorldName, WorldOptions } from "../../dist/options.js";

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
