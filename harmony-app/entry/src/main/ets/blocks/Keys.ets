/**
 * A `ForEach` key that changes with the item. ArkUI drops rows with equal keys, and keeps a row as
 * it was for as long as its key stays the same.
 */
export function contentKey(item: Object, index: number): string {
  return `${index}:${JSON.stringify(item)}`;
}
