/** @import {DiceNode, Tree} from "./parser.js" */

import { parse } from "./parser.js";
import { digitsOf, keepsHighest, keptOf, LIMITS, notationOf, OPERATORS } from "./tree.js";

/**
 * @typedef {(sides: number) => number} Source Gives a face from 1 to `sides`.
 * @typedef {{sides: number, faces: number[], value: number, kept: boolean}} Die
 *   It has several faces if it exploded, or if it is a d66.
 * @typedef {{notation: string, dice: Die[], total: number, compared?: number}} Roll
 *   `compared` is what the dice came to, when `total` is the 1 or 0 of a comparison.
 */

/**
 * @param {string} notation
 * @param {Source} source
 * @returns {Roll}
 */
export function rollDice(notation, source) {
  const tree = parse(notation);
  /** @type {Die[]} */
  const dice = [];
  /** @type {number | undefined} */
  let compared;

  /** @type {(node: Tree) => number} */
  function totalOf(node) {
    switch (node.type) {
      case "number":
        return node.value;
      case "dice": {
        const thrown = throwDice(node, source);
        dice.push(...thrown);
        return thrown.reduce((sum, die) => sum + (die.kept ? die.value : 0), 0);
      }
      case "negative":
        return 0 - totalOf(node.operand);
      case "arithmetic":
        return OPERATORS[node.sign](totalOf(node.left), totalOf(node.right));
      case "comparison":
        compared = totalOf(node.left);
        return OPERATORS[node.sign](compared, totalOf(node.right));
      case "chance":
        compared = source(node.sides);
        dice.push({ sides: node.sides, faces: [compared], value: compared, kept: true });
        return Number(compared <= node.chances);
    }
  }

  const total = totalOf(tree);
  return {
    notation: notationOf(tree),
    dice,
    total,
    ...(compared === undefined ? {} : { compared }),
  };
}

/** `1d20` and -2 make `1d20-2`. @type {(notation: string, modifier: number) => string} */
export function withModifier(notation, modifier) {
  return modifier ? `${notation}${modifier > 0 ? "+" : ""}${modifier}` : notation;
}

/** @type {(node: DiceNode, source: Source) => Die[]} */
function throwDice(node, source) {
  const dice = Array.from({ length: node.count }, () => {
    const faces = facesOf(node, source);
    const value = digitsOf(node) ? Number(faces.join("")) : faces.reduce((a, b) => a + b);
    return { sides: node.sides, faces, value, kept: false };
  });
  const ranked = [...dice].sort((a, b) =>
    keepsHighest(node) ? b.value - a.value : a.value - b.value,
  );
  for (const die of ranked.slice(0, keptOf(node))) die.kept = true;
  return dice;
}

/** @type {(node: DiceNode, source: Source) => number[]} */
function facesOf(node, source) {
  if (digitsOf(node)) return Array.from({ length: digitsOf(node) }, () => source(6));
  const faces = [source(node.sides)];
  while (node.explodes && faces.at(-1) === node.sides && faces.length <= LIMITS.explosions) {
    faces.push(source(node.sides));
  }
  return faces;
}
