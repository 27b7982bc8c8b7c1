#!/usr/bin/env node
import { runProgram, stdout } from '@sims/terminal';
import { Command } from 'commander';
import { isatty } from 'node:tty';
import { version } from '../package.json';
import { halloweenCommand } from './commands/halloween';
import { mazeCommand } from './commands/maze';
import { paramsCommand } from './commands/params';
import { replayCommand } from './commands/replay';
import { rpgCommand } from './commands/rpg';
import { zombieCommand } from './commands/zombie';
import { chooseFromMenu } from './menu';

const simulations = [halloweenCommand(), mazeCommand(), rpgCommand(), zombieCommand()];
const program = new Command('sims')
  .description('Seeded simulations to play and to watch. The same seed always gives the same run.')
  .version(version)
  .enablePositionalOptions();
for (const command of [...simulations, replayCommand(), paramsCommand()]) program.addCommand(command);

if (process.argv.length === 2) {
  const choice = isatty(0) && stdout.isTerminal ? await chooseFromMenu(simulations) : '--help';
  if (choice) process.argv.push(choice);
}
if (process.argv.length > 2) await runProgram(program);
