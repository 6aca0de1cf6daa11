// What Linkleap writes into the page: see src/formats/page/page_data.cpp.
// A cell is the number y * (width + 2) + x, so that the ring round the board has numbers too.

/**
 * @typedef {object} Look What a tile shows.
 * @property {string} name Its words, or what a screen reader calls its picture.
 * @property {"picture" | "photo" | "text" | "symbol" | "caption"} kind
 * @property {number} art An index into `drawings` or `photos`, or else the number of an emblem and its colour.
 * @property {number} [mark] Tells apart tiles that have one picture or emblem.
 *
 * @typedef {object} Move
 * @property {number[]} step
 * @property {number} most How often the step may be repeated, or 0 for any number of times.
 * @property {number[][]} legs The cells that must be open, as offsets from the start.
 * @property {number[]} [corner] Where a bent move leaps before it makes its steps.
 * @property {number[]} [lastLeap] For a bent move made backward, the leap that follows its steps.
 *
 * @typedef {object} Deal
 * @property {number[]} cells Row by row: 0 if empty, -1 for a wall, k for the kth label.
 * @property {number[]} looks For each label, an index into the page's looks.
 * @property {number[]} faces For each label. Only labels of one face can match.
 * @property {number[][]} partners For each label, those that it is listed with, if any.
 * @property {number[][]} pairs In a lesson, the labels of each word and its meaning.
 * @property {number[][]} marks For each tile that has some: the tile, 1 for ice plus 2 for face down, and its locks' labels.
 * @property {number[]} keys The labels that locks wait for, in the order of their colours.
 * @property {boolean} hidesAll
 * @property {number[]} proof The cells of a win, two to a move. Empty if none is known.
 * @property {boolean} isLost Proved to have no win.
 *
 * @typedef {object} Level
 * @property {string} key Names its progress in the browser's storage.
 * @property {string} name
 * @property {string} tip
 * @property {string} message
 * @property {string} chapter
 * @property {string[]} rules Sentences, of which the first says how tiles link.
 * @property {number} scenery
 * @property {number} width
 * @property {number} height
 * @property {boolean} isOpen Whether links may use the ring.
 * @property {number} segments
 * @property {Move[]} moves
 * @property {boolean} isRook
 * @property {boolean} runsBothWays
 * @property {boolean} keepsColour
 * @property {number[][]} runs Where tiles fall: the floor's cell, the step away from it, and the length.
 * @property {boolean} isLesson
 * @property {number} par The most seconds that earn a third star.
 * @property {Deal[]} deals
 *
 * @typedef {object} Page
 * @property {string} source The board or pack, as Linkleap's own file.
 * @property {string} title
 * @property {string} author
 * @property {boolean} isPack
 * @property {number} mostSkipped A level is open when at most so many before it are unwon.
 * @property {Level[]} levels
 * @property {Look[]} looks
 * @property {string[]} drawings SVG.
 * @property {string[]} sceneries SVG.
 * @property {{type: string, start: number, length: number}[]} photos Where the source has each in Base64.
 * @property {Record<string, string>} words
 */

/** @type {Page} */
export const page = JSON.parse(document.getElementById("linkleap")?.textContent ?? "");

/**
 * A sentence in the page's language, with the values in place of %1, %2 and so on.
 * @param {string} word @param {...(string | number)} values
 */
export function say(word, ...values) {
  return page.words[word].replace(/%(\d)/g, (_, number) => String(values[number - 1]));
}
