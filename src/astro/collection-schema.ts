import { z as astroZod } from "astro/zod";
import { z } from "zod";

/** Astro 5 reads a collection's types off a zod 3 schema, and Astro 7 off a zod 4 one. */
export type CollectionSchema<T> = astroZod.ZodType<T>;

function restate(schema: z.core.$ZodType): astroZod.ZodTypeAny {
  if (schema instanceof z.ZodObject) {
    const fields = Object.entries(schema.shape).map(([name, field]) => [name, restate(field)]);
    return astroZod.object(Object.fromEntries(fields));
  }
  if (schema instanceof z.ZodArray) return astroZod.array(restate(schema.element));
  if (schema instanceof z.ZodNullable) return restate(schema.unwrap()).nullable();
  if (schema instanceof z.ZodOptional) return restate(schema.unwrap()).optional();
  if (schema instanceof z.ZodDefault) return restate(schema.unwrap());
  if (schema instanceof z.ZodEnum) return astroZod.enum(schema.options as [string, ...string[]]);
  if (schema instanceof z.ZodLiteral) return astroZod.literal(schema.value);
  if (schema instanceof z.ZodNumber) return astroZod.number();
  if (schema instanceof z.ZodBoolean) return astroZod.boolean();
  if (schema instanceof z.ZodString || schema instanceof z.ZodStringFormat) return astroZod.string();
  throw new Error(`A collection's schema cannot hold the type ${schema._zod.def.type}`);
}

/** One of the model's schemas in the zod that the installed Astro has, so that the model stays the one definition. */
export function collectionSchema<T>(schema: z.ZodType<T>): CollectionSchema<T> {
  return restate(schema) as CollectionSchema<T>;
}
