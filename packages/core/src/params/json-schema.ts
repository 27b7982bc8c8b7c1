import type { ParamSchema } from './param-schema';
import { ownValue, type ParamSpec } from './spec';

/** A JSON Schema, for an editor to check a config with. */
type JsonSchema = Readonly<Record<string, unknown>>;

/** The JSON Schema of a config file. Nothing in it is required, since a config overrides only what it names. */
export function jsonSchemaOf({ spec, defaults }: ParamSchema<unknown>): JsonSchema {
  const { properties, ...rest } = toJsonSchema(spec, defaults);
  return {
    $schema: 'https://json-schema.org/draft/2020-12/schema',
    ...rest,
    // This is how a JSON config points its editor here.
    patternProperties: { '^\\$schema$': { type: 'string' } },
    properties,
  };
}

function toJsonSchema(spec: ParamSpec, defaults: unknown): JsonSchema {
  const shape = shapeOf(spec, defaults);
  const isLeaf = spec.kind !== 'group' && spec.kind !== 'table';
  return withoutUndefined({
    description: spec.meaning,
    ...(spec.nullable ? { anyOf: [shape, { type: 'null' }] } : shape),
    default: isLeaf || defaults === null ? defaults : undefined,
  });
}

function shapeOf(spec: ParamSpec, defaults: unknown): JsonSchema {
  const property = (name: string, part: ParamSpec): [string, JsonSchema] => [
    name,
    toJsonSchema(part, ownValue(defaults, name)),
  ];
  switch (spec.kind) {
    case 'integer':
    case 'number':
      return withoutUndefined({ type: spec.kind, minimum: spec.min, maximum: spec.max });
    case 'boolean':
      return { type: 'boolean' };
    case 'text':
      return withoutUndefined({ type: 'string', maxLength: spec.maxLength });
    case 'choice':
      return { enum: spec.choices };
    case 'list': {
      const items = toJsonSchema(spec.item, undefined);
      return withoutUndefined({ type: 'array', items, minItems: spec.minLength, maxItems: spec.maxLength });
    }
    case 'group': {
      const properties = Object.entries(spec.fields).map(([name, field]) => property(name, field));
      return { type: 'object', properties: Object.fromEntries(properties), additionalProperties: false };
    }
    case 'table': {
      const properties = (spec.names ?? Object.keys(defaults ?? {})).map((name) =>
        property(name, spec.entry),
      );
      const additionalProperties = spec.names ? false : toJsonSchema(spec.entry, undefined);
      return { type: 'object', properties: Object.fromEntries(properties), additionalProperties };
    }
  }
}

function withoutUndefined(schema: JsonSchema): JsonSchema {
  return Object.fromEntries(Object.entries(schema).filter(([, value]) => value !== undefined));
}
