#!/usr/bin/env node
import { addParamOptions, runProgram, wholeNumber } from '@sims/terminal';
import { Command } from 'commander';
import { version } from '../package.json';
import { classicSweep } from './classic/classic-sweep';

const program = new Command('sims-sweep')
  .description('Run the zombie outbreak for 10 to 50 humans with 1 to 10 zombies, and draw every result.')
  .version(version);
addParamOptions(program)
  .option('--replicates <n>', 'runs at each point (default: 1)', wholeNumber('--replicates', 1, 1e9))
  .option('--workers <n>', 'threads (default: one for each core)', wholeNumber('--workers', 1, 1024))
  .option('--out <dir>', 'a new or empty folder (default: a new one under out/)')
  .option('--json', 'print one JSON object and nothing else')
  .action(classicSweep);

await runProgram(program);
