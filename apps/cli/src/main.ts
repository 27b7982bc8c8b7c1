#!/usr/bin/env node
import { runProgram } from '@sims/terminal';
import { Command } from 'commander';
import { version } from '../package.json';
import { halloweenCommand } from './commands/halloween';
import { mazeCommand } from './commands/maze';
import { paramsCommand } from './commands/params';
import { replayCommand } from './commands/replay';
import { zombieCommand } from './commands/zombie';

const program = new Command('sims')
  .description('Seeded simulations to play and to watch. The same seed always gives the same run.')
  .version(version)
  .enablePositionalOptions()
  .addCommand(halloweenCommand())
  .addCommand(mazeCommand())
  .addCommand(zombieCommand())
  .addCommand(replayCommand())
  .addCommand(paramsCommand());

if (process.argv.length <= 2) process.argv.push('--help');
await runProgram(program);
