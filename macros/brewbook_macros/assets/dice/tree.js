// What can be said of a parsed expression without rolling it.

/** @import {DiceNode, Tree} from "./parser.js" */

export const LIMITS = { dice: 1000, sides: 1e6, explosions: 9, length: 200, total: 1e15 };

/** @type {Record<string, (a: number, b: number) => number>} */
export const OPERATORS = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  // Adding zero turns JavaScript's -0 into 0.
  x: (a, b) => a * b + 0,
  "/": (a, b) => Math.floor(a / b) + 0,
  ">=": (a, b) => Number(a >= b),
  "<=": (a, b) => Number(a <= b),
  ">": (a, b) => Number(a > b),
  "<": (a, b) => Number(a < b),
  "=": (a, b) => Number(a === b),
};

/** How many d6s a d66 or d666 is read from; 0 for any other die. @param {DiceNode} dice */
export const digitsOf = ({ sides }) => (sides === 66 ? 2 : sides === 666 ? 3 : 0);

/** @param {DiceNode} dice */
export const keptOf = ({ count, select, selected }) =>
  select[0] === "k" ? selected : count - selected;

/** @param {DiceNode} dice */
export const keepsHighest = ({ select }) => select === "kh" || select === "dl";

/** Every part of an expression, innermost first. @type {(tree: Tree) => Tree[]} */
export function nodes(tree) {
  if (tree.type === "negative") return [...nodes(tree.operand), tree];
  return "left" in tree ? [...nodes(tree.left), ...nodes(tree.right), tree] : [tree];
}

/** The lowest and highest total. @type {(tree: Tree) => [number, number]} */
export function bounds(tree) {
  switch (tree.type) {
    case "number":
      return [tree.value, tree.value];
    case "dice": {
      const lowest = Number("1".repeat(digitsOf(tree) || 1));
      const highest = tree.sides * (tree.explodes ? 1 + LIMITS.explosions : 1);
      return [keptOf(tree) * lowest, keptOf(tree) * highest];
    }
    case "negative": {
      const [low, high] = bounds(tree.operand);
      return [0 - high, 0 - low];
    }
    case "arithmetic": {
      const rights = bounds(tree.right);
      const corners = bounds(tree.left).flatMap((a) =>
        rights.map((b) => OPERATORS[tree.sign](a, b)),
      );
      return [Math.min(...corners), Math.max(...corners)];
    }
    default:
      return [0, 1];
  }
}

/** @param {string} sign */
const bindingOf = (sign) => (sign === "+" || sign === "-" ? 1 : 2);

/** @type {(tree: Tree, binding: number) => string} */
const operand = (tree, binding) =>
  tree.type === "arithmetic" && bindingOf(tree.sign) < binding
    ? `(${notationOf(tree)})`
    : notationOf(tree);

/** The canonical notation. @type {(tree: Tree) => string} */
export function notationOf(tree) {
  switch (tree.type) {
    case "number":
      return String(tree.value);
    case "dice": {
      const select = tree.select ? tree.select + tree.selected : "";
      return `${tree.count}d${tree.sides}${tree.explodes ? "!" : ""}${select}`;
    }
    case "negative": {
      const bare = tree.operand.type === "number" || tree.operand.type === "dice";
      return bare ? `-${notationOf(tree.operand)}` : `-(${notationOf(tree.operand)})`;
    }
    case "arithmetic": {
      const binding = bindingOf(tree.sign);
      return operand(tree.left, binding) + tree.sign + operand(tree.right, binding + 1);
    }
    case "comparison":
      return notationOf(tree.left) + tree.sign + notationOf(tree.right);
    case "chance":
      return `${tree.chances}-in-${tree.sides}`;
  }
}
