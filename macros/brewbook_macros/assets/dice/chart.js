/** @type {(notation: string, total: number) => HTMLElement} */
export function chart(notation, total) {
  throw new Error(`${notation} ${total}`);
}
