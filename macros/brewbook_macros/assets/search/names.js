// Finds records by name or alias, and forgives a slip of the thumb.

import { isNear, stem, wordsOf } from "./words.js";

/**
 * @typedef {{words: string[], stems: string[], whole: string, stemmed: string}} Form
 * @typedef {{name: string, kind: string, path: string, aliases: string[], forms: Form[]}} Named
 * @typedef {Named & {alias?: string, guessed: boolean}} Match `guessed` means a typo was assumed.
 */

/** @type {(text: string) => Form} */
function formOf(text) {
  const words = wordsOf(text);
  const stems = words.map(stem);
  return { words, stems, whole: words.join(""), stemmed: stems.join("") };
}

/**
 * Unpack the list that search.py writes.
 * @param {Record<string, (string | string[])[]>} lists
 * @returns {Named[]}
 */
export function indexNames(lists) {
  return Object.entries(lists).flatMap(([kind, items]) =>
    items.map((item) => {
      const [name, id, ...aliases] =
        typeof item === "string" ? [item, item.toLowerCase().replaceAll(" ", "-")] : item;
      const path = kind ? `${kind}/${encodeURIComponent(id)}/` : id;
      return { name, kind, path, aliases, forms: [name, ...aliases].map(formOf) };
    }),
  );
}

/** @param {string} word */
const slipsIn = (word) => (/\d/.test(word) ? 0 : word.length >= 8 ? 2 : word.length >= 4 ? 1 : 0);

const FIRST_GUESS = 5;

/** How well a name answers a query: lower is better, and Infinity not at all. @type {(query: Form, name: Form) => number} */
function rank(query, name) {
  /** @param {(word: string, stemmed: string, nameWord: string, nameStem: string) => boolean} fits */
  const everyWord = (fits) =>
    query.words.every((word, i) =>
      name.words.some((nameWord, j) => fits(word, query.stems[i], nameWord, name.stems[j])),
    );
  /** @type {Parameters<typeof everyWord>[0]} */
  const begins = (word, stemmed, nameWord, nameStem) =>
    stemmed === nameStem || nameWord.startsWith(word);

  if (query.whole === name.whole) return 0;
  if (query.stemmed === name.stemmed) return 1;
  if (everyWord((_, stemmed, __, nameStem) => stemmed === nameStem)) return 2;
  if (name.whole.startsWith(query.whole)) return 3;
  if (everyWord(begins)) return 4;
  const slips = slipsIn(query.whole.replace(/\d/g, ""));
  if (isNear(query.whole, name.whole, Math.min(slips, 1))) return FIRST_GUESS;
  if (isNear(query.stemmed, name.stemmed, slips)) return FIRST_GUESS + 1;
  /** @type {typeof begins} */
  const near = (word, stemmed, nameWord, nameStem) =>
    begins(word, stemmed, nameWord, nameStem) ||
    isNear(word, nameWord, slipsIn(word)) ||
    (word.length >= 5 && isNear(word, nameWord.slice(0, word.length), Math.min(slipsIn(word), 1)));
  return everyWord(near) ? FIRST_GUESS + 2 : Infinity;
}

/**
 * The best matches first. Typos are assumed only if nothing matches as typed.
 * @type {(names: Named[], typed: string) => Match[]}
 */
export function matchNames(names, typed) {
  const query = formOf(typed);
  if (!query.whole) return [];
  const ranked = names
    .flatMap((named) => {
      // At the same rank a record's own name beats another's alias.
      const ranks = named.forms.map((form, index) => rank(query, form) + (index ? 0.5 : 0));
      const best = Math.min(...ranks);
      return best < Infinity
        ? [{ named, best, alias: named.aliases[ranks.indexOf(best) - 1] }]
        : [];
    })
    .sort((a, b) => a.best - b.best || a.named.name.length - b.named.name.length);
  const sure = ranked.filter(({ best }) => best < FIRST_GUESS);
  return (sure.length ? sure : ranked).map(({ named, alias }) => ({
    ...named,
    alias,
    guessed: !sure.length,
  }));
}
