#!/usr/bin/env node
import { runHost } from '@sims/terminal/host';
import { Command } from 'commander';
import { version } from '../package.json';
import { MODELS } from './models';

const program = new Command('sims')
  .description('Seeded simulations to play and to watch. The same seed always gives the same run.')
  .version(version);
await runHost(program, MODELS);
