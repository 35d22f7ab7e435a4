#!/usr/bin/env node
// The bellman-lab command.
import { runCommand } from "./commands.js";

await runCommand(process.argv.slice(2));
