// Answers the frame's requests: those that need no Python at once, and the rest through it.

import { call } from "../calls.js";
import { APP } from "./files.js";

/** @typedef {{method: string, target: string, type: string | null, body: ArrayBuffer, isPage: boolean}} Asked */
/** @typedef {{status: number, headers: Record<string, string>, body?: BodyInit}} Answer */

/** What comes before the path of every page. */
export const ROOT = new URL("page", APP).pathname;
/** What the build has put in its place. */
const ANY_ROOT = "/STOLEK-ROOT";
const PDF = /^\/g\/([\w-]+)\/print-(\w+)\.pdf$/;
const LANGUAGE = /^\/language\/(cs|en)$/;

const html = document.documentElement;

/** @type {(path: string) => Promise<string>} */
const text = async (path) => (await fetch(APP + path)).text();

/** @type {(name: string, isEarly: boolean) => Promise<Answer>} An early one is made good when Python starts. */
async function prebuilt(name, isEarly) {
  const page = (await text(`prebuilt/${name}.${html.lang}.html`)).replaceAll(ANY_ROOT, () => ROOT);
  const body = isEarly ? page.replace("<html", `<html data-early="${name}"`) : page;
  return { status: 200, headers: { "content-type": "text/html; charset=utf-8" }, body };
}

/** @type {(path: string) => Promise<Answer>} */
async function file(path) {
  const response = await fetch(APP + path);
  const headers = {
    "content-type": response.headers.get("content-type") ?? "",
    "content-disposition": `attachment; filename="${path.split("/").at(-1)}"`,
  };
  return { status: response.status, headers, body: await response.blob() };
}

/** @type {(code: string, then: string) => Answer} */
function switchLanguage(code, then) {
  html.lang = code;
  try {
    localStorage.setItem("language", code);
  } catch {
    // It then holds for this visit.
  }
  return { status: 303, headers: { location: pageAddress(then) } };
}

/** @param {string} target What leads out of the pages leads to the shelf. */
export function pageAddress(target) {
  const { href } = new URL(ROOT + target, APP);
  return href.startsWith(`${APP}page/`) ? href : `${APP}page/`;
}

export class Answers {
  isReady = false;

  /** @param {Promise<Worker>} table */
  constructor(table) {
    this.table = table;
    table.then(() => {
      this.isReady = true;
    });
  }

  /** @type {(asked: Asked) => Promise<Answer>} */
  async answer(asked) {
    const { pathname: path, searchParams: query } = new URL(`http://stolek${asked.target}`);
    const [, game, paper] = PDF.exec(path) ?? [];
    const [, code] = LANGUAGE.exec(path) ?? [];
    if (code) return switchLanguage(code, query.get("then") ?? "/");
    if (game) return file(`print/${game}-${html.lang}-${paper}.pdf`);
    if (path === "/source.zip") return file("stolek.zip");
    if (path === "/licences") return prebuilt("licences", false);
    // A browser gives up on a page that a slow first download holds up.
    if (!this.isReady && asked.isPage && asked.method === "GET") {
      return prebuilt(asked.target === "/" ? "shelf" : "waiting", true);
    }
    return call(await this.table, "answer", asked, html.lang);
  }

  /** @type {(target: string, port: MessagePort) => Promise<void>} */
  async connect(target, port) {
    await call(await this.table, "connect", target, html.lang, port);
  }
}
