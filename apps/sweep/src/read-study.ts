import { findSpec, invalidArgument, quote, separatorAdvice, type ParamSpec } from '@sims/core/internal';
import { splitScale, type CommandName, type ParamRange, type Study } from '@sims/experiment/internal';
import { anyNumber, splitAssignment } from '@sims/files';
import type { CommandOptions } from './options';
import { readRequest, refuseSetting, type Request } from './read-request';

/** A request, with the ranges of its `--param` options. */
export async function readStudyRequest(
  command: CommandName,
  name: string,
  given: CommandOptions,
): Promise<Request & { readonly study: Study }> {
  const request = await readRequest(command, name, given);
  const { plan, options, schema } = request;
  if (!options.param?.length) throw invalidArgument('Name a parameter, with --param NAME=LOW..HIGH.');
  const params = byName('--param', options.param, (range, param) => rangeOf(param, range, schema));
  refuseSetting(given, Object.keys(params), schema);
  return { ...request, study: { ...plan, params } };
}

/** Each `NAME=VALUE` of a repeatable option. */
export function byName<Value>(
  option: string,
  texts: readonly string[],
  read: (text: string, name: string) => Value,
): Record<string, Value> {
  const values = new Map<string, Value>();
  for (const text of new Set(texts)) {
    const [name, value] = splitAssignment(option, text);
    if (values.has(name)) throw invalidArgument(`${option} has ${name} twice.`);
    values.set(name, read(value, name));
  }
  return Object.fromEntries(values);
}

function rangeOf(name: string, text: string, schema: ParamSpec | undefined): ParamRange {
  const { rest, log, whole } = splitScale(text);
  const bounds = rest.split('..');
  if (bounds.length !== 2 || rest.includes(':'))
    throw invalidArgument(
      `--param takes NAME=LOW..HIGH, NAME=log:LOW..HIGH or NAME=int:LOW..HIGH, not ${quote(`${name}=${text}`)}.`,
    );
  const [low, high] = bounds.map(anyNumber('--param')) as [number, number];
  const isInteger = whole || (schema && findSpec(schema, name)?.kind === 'integer');
  const advice = bounds.map((bound) => isInteger && separatorAdvice(bound, 'integer')).find(Boolean);
  if (advice) throw invalidArgument(`--param: ${advice}`);
  return { low, high, whole, log };
}
