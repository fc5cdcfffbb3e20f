// For reading other tools' settings, where a missing or mistyped value counts as not set.

export function field(value: unknown, key: string): unknown {
  return typeof value === "object" && value !== null ? (value as Record<string, unknown>)[key] : undefined;
}

export function stringField(value: unknown, key: string): string | undefined {
  return stringsIn([field(value, key)])[0];
}

export function itemsIn(list: unknown): unknown[] {
  return Array.isArray(list) ? list : [];
}

export function stringsIn(list: unknown): string[] {
  return itemsIn(list).flatMap((item) => (typeof item === "string" && item !== "" ? item : []));
}
