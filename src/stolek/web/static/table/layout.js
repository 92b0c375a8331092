// Fits the table to the screen. What is too much for the dock is set tighter, and then the dock grows and the
// board gives way. Nothing is ever laid over the board, or cut off.

import { attribute, find } from "../dom.js";
import { dockSize, isColumn, shapeFor } from "./arrangement.js";

/** @import {Stage} from "../board/stage.js" */
/** @import {Board} from "../protocol.js" */

/** Each adds to those before it; `dock.css` says what they do. */
const SQUEEZES = ["small", "untold", "smaller", "unprompted"];
/** The first that fits is taken; `table.css` says how they look. */
const PLATES = ["roomy", "tight", "upright", "packed"];
/** How much larger the faces are in a column that has room to spare. The first that fits is taken. */
const GROWTHS = [3, 2.2, 1.8, 1.4, 1];
/** The height of the figure on the dock, in units of the text size. */
const FIGURE = { least: 5, most: 11 };
/** How much height the plates may take: above the board in units of the text size, and of a column. */
const PLATES_HEIGHT = { bar: 3.7, low: 0.24, beside: 0.42 };
/** Panels beside which the board is of no use yet, and which may as well be large. */
const SPACIOUS = ["waiting", "broken"];
/** Panels that are what the page is for. The board gives way before their words are set smaller. */
const READ = [...SPACIOUS, "card"];
/** Panels that come at every turn. Room is kept for them in between, so that the board stands still. */
const RECURRING = ["keypad", "ask", "curtain", "card"];
/** Of the screen. A dock that needs even more scrolls. */
const LARGEST_DOCK = 0.78;
/** In units of the text size: a column lower than this has no room for a title or a list. */
const LOW = 33;
/** In place of the panel that the table was last fitted for. */
const UNFITTED = "?";

export class Layout {
  #table = find("#table");
  #seats = find("#seats");
  #dock = find("#dock");
  #board = { width: 1, height: 1 };
  /** What the dock and the plates have needed so far, on this screen and with these players. */
  #needed = { basis: "", dock: 0, plates: 0, growth: 0, panel: UNFITTED };

  /** @param {Stage} stage */
  constructor(stage) {
    this.stage = stage;
    const changes = new MutationObserver(() => {
      this.#fit();
      changes.takeRecords();
    });
    const content = { subtree: true, childList: true, attributeFilter: ["hidden", "aria-pressed"] };
    changes.observe(this.#dock, content);
    changes.observe(find("header"), content);
    changes.observe(document.documentElement, { attributeFilter: ["data-large"] });
    // The notch moves without changing the screen's size, and a plate's text without changing the dock.
    const sizes = new ResizeObserver(() => requestAnimationFrame(() => this.#fit()));
    for (const part of [this.#table, find("#top"), find("#room")]) sizes.observe(part);
    addEventListener("resize", () => this.#fit());
    document.fonts.load("1em Nunito").then(
      () => this.#refit(),
      () => {},
    );
  }

  /** @param {Board} board */
  setBoard(board) {
    this.#board = board;
    this.#table.classList.toggle("shows-scores", Boolean(board.shows_scores));
    this.stage.setBoard(board);
    this.#fit();
  }

  /** What the device's own font needed says nothing about ours. */
  #refit() {
    this.#needed.basis = "";
    this.#fit();
  }

  #fit() {
    const table = this.#table;
    const style = getComputedStyle(table);
    const measure = (/** @type {string} */ name) => Number.parseFloat(style.getPropertyValue(name));
    const width = table.clientWidth - measure("padding-left") - measure("padding-right");
    const height = table.clientHeight - measure("padding-top") - measure("padding-bottom");
    const unit = measure("font-size") / measure("--zoom");
    const shape = shapeFor({ width, height }, this.#board, unit);
    const names = [...this.#seats.querySelectorAll(".name")].map((name) => name.textContent);
    const basis = String([shape, width, height, measure("font-size"), names]);
    if (basis !== this.#needed.basis)
      this.#needed = { basis, dock: 0, plates: 0, growth: 0, panel: UNFITTED };
    const inColumn = isColumn(shape);
    const isLow = inColumn && height < LOW * measure("font-size");
    attribute(table, "data-shape", shape);
    table.classList.toggle("columns", inColumn);
    table.classList.toggle("low", isLow);
    const share = shape === "around" ? 0.8 : PLATES_HEIGHT[isLow ? "low" : "beside"];
    const least = () => {
      const free = { width, height: height - (inColumn ? 0 : find("#top").offsetHeight) };
      return Math.max(dockSize(shape, free, this.#board, unit), this.#needed.dock);
    };
    const tallest = inColumn ? share * height : PLATES_HEIGHT.bar * unit;
    if (!this.#stillFits(least(), tallest)) {
      table.style.setProperty("--dock", `${least()}px`);
      this.#grow(1);
      this.#fitPlates(tallest);
      table.classList.toggle("crowded", this.#seats.dataset.plates === "packed");
      const largest = LARGEST_DOCK * (inColumn ? width : height - find("#top").offsetHeight);
      this.#fitDock(least(), largest, inColumn ? unit : 0);
      if (inColumn && !isLow && this.#needed.plates === 0) this.#fillColumn(tallest);
      this.#needed.panel = this.#dock.dataset.panel ?? "";
    }
    this.#standFigure(inColumn && !isLow, unit);
    this.stage.alignWorld();
  }

  /**
   * Most changes are a new line of words. Trying every fit again for each would make the pieces stutter.
   * @param {number} least Of the dock.
   * @param {number} tallest Of the plates.
   */
  #stillFits(least, tallest) {
    const { panel = "", squeeze } = this.#dock.dataset;
    const isAtEase = squeeze === "" && this.#table.style.getPropertyValue("--dock") === `${least}px`;
    return isAtEase && panel === this.#needed.panel && this.#dockFits() && this.#platesFit(tallest);
  }

  #dockFits() {
    const dock = this.#dock;
    return dock.scrollHeight <= dock.clientHeight && dock.scrollWidth <= dock.clientWidth;
  }

  /** @param {number} tallest Of the plates. They and the dock's words take only room that nothing else wants. */
  #fillColumn(tallest) {
    const growth = GROWTHS.findIndex((grown, place) => {
      if (place < this.#needed.growth) return false;
      this.#grow(grown);
      return grown === 1 || (this.#dockFits() && this.#platesFit(tallest));
    });
    // They do not grow again, or they would jump at every turn.
    if (!SPACIOUS.includes(this.#dock.dataset.panel ?? "")) this.#needed.growth = growth;
  }

  /**
   * Whoever's turn it is stands on the dock, if its column has room left.
   * @param {boolean} mayStand
   * @param {number} unit
   */
  #standFigure(mayStand, unit) {
    const [figure, top, dock] = [find("#in-turn"), find("#top"), this.#dock];
    const free =
      dock.offsetTop - (this.#table.dataset.shape === "beside" ? top.offsetTop + top.offsetHeight : 0);
    figure.hidden = !mayStand || free < FIGURE.least * unit;
    figure.style.height = `${Math.min(free, FIGURE.most * unit)}px`;
    figure.style.marginBottom = `${dock.offsetHeight}px`;
  }

  /** @param {number} grown The largest faces stand above their names. */
  #grow(grown) {
    this.#table.style.setProperty("--grown", String(grown));
    this.#seats.classList.toggle("grand", grown === GROWTHS[0]);
  }

  /** @param {number} tallest */
  #platesFit(tallest) {
    const names = [...this.#seats.querySelectorAll(".name")];
    return names.every((name) => name.scrollWidth <= name.clientWidth) && this.#seats.offsetHeight <= tallest;
  }

  /** @param {number} tallest */
  #fitPlates(tallest) {
    for (; ; this.#needed.plates++) {
      attribute(this.#seats, "data-plates", PLATES[this.#needed.plates]);
      if (this.#needed.plates === PLATES.length - 1 || this.#platesFit(tallest)) return;
    }
  }

  /**
   * @param {number} least
   * @param {number} largest
   * @param {number} widening How much a column grows by at a time. A bar grows by what it lacks.
   */
  #fitDock(least, largest, widening) {
    const dock = this.#dock;
    const panel = dock.dataset.panel ?? "";
    const lack = () =>
      Math.max(dock.scrollHeight - dock.clientHeight, widening && dock.scrollWidth - dock.clientWidth);
    let size = least;
    const grow = (/** @type {number} */ by) => {
      size = Math.min(size + by, Math.max(largest, least));
      this.#table.style.setProperty("--dock", `${size}px`);
    };
    grow(0);
    const most = READ.includes(panel) && !widening ? 0 : SQUEEZES.length;
    for (let count = 0; count <= most; count++) {
      dock.dataset.squeeze = SQUEEZES.slice(0, count).join(" ");
      if (lack() <= 0) return;
    }
    while (lack() > 0 && size < largest) grow(widening || lack());
    if (RECURRING.includes(panel) && !dock.dataset.note) this.#needed.dock = size;
  }
}
