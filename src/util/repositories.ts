/** A repository that moves keeps its name, give or take that of its language. */
export function projectOf(repository: string): string {
  const name = repository.slice(repository.lastIndexOf("/") + 1).toLowerCase();
  return name.replace(/^(?:node|python|go|rust|ruby|php)-|[-.](?:js|rs|py|go|rb|php)$/, "");
}
