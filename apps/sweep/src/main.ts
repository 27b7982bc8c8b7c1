#!/usr/bin/env node
import { runProcess } from '@sims/terminal';
import { main } from './index';

await runProcess(main);
