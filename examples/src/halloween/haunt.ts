// Two mods in one: the crypt's monsters and the orchard's candy.
import { extendHalloween } from '@sims/halloween';
import crypt from './crypt.js';
import orchard from './poison.js';

export default extendHalloween({ id: 'haunt', rulesVersion: 1, mods: [crypt, orchard] });
