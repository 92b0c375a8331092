// Keeps one version's files, and passes every other request under `page/` to the window that holds Python.
// It is not a module, for Firefox has none in a service worker.

/**
 * The size is of the download, and the hash of what that unpacks to.
 * @typedef {{hash: string, size: number, type: string, packed?: true, optional?: true}} Listed
 */

/** The build fills this in, so a new version is a new script. @type {Record<string, Listed>} */
const FILES = {};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const BASE = new URL(".", location.href).href;
/** Files are kept by their hashes, so an update fetches only those that differ. */
const CACHE = `stolek ${BASE}`;
const STALLED_MS = 30_000;
const AT_ONCE = 6;

/** @type {Map<string, {received: number, done: Promise<{blob: Blob, isKept: boolean}>}>} */
const downloads = new Map();
/** Small files that have been read and found whole. A table asks for fifty. @type {Map<string, ArrayBuffer>} */
const atHand = new Map();

/** @type {(file: Listed) => string} */
const keyOf = ({ hash }) => `${BASE}~/${hash}`;
/** @type {(file: Listed) => Promise<Response | undefined>} */
const kept = (file) => caches.match(keyOf(file), { cacheName: CACHE }).catch(() => undefined);
/** @type {(file: Listed, body: BodyInit) => Response} */
const responseOf = ({ type }, body) => new Response(body, { headers: { "Content-Type": type } });

/** @type {(file: Listed, content: ArrayBuffer) => Promise<boolean>} */
async function isWhole({ hash }, content) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === hash;
}

/** @type {(path: string, file: Listed, count: (bytes: number) => void) => Promise<Blob>} */
async function fromTheHost(path, file, count) {
  const stopper = new AbortController();
  let timer = setTimeout(() => stopper.abort(), STALLED_MS);
  const counter = new TransformStream({
    transform(part, rest) {
      clearTimeout(timer);
      timer = setTimeout(() => stopper.abort(), STALLED_MS);
      count(part.length);
      rest.enqueue(part);
    },
  });
  try {
    const address = `${BASE}${path}${file.packed ? ".pack" : ""}?${file.hash.slice(0, 12)}`;
    const body = (await fetch(address, { cache: "no-store", signal: stopper.signal })).body?.pipeThrough(
      counter,
    );
    const blob = await new Response(
      file.packed ? body?.pipeThrough(new DecompressionStream("gzip")) : body,
    ).blob();
    if (!(await isWhole(file, await blob.arrayBuffer()))) throw new Error(`${path} did not arrive whole`);
    return blob;
  } finally {
    clearTimeout(timer);
  }
}

/** @type {(path: string, file: Listed) => Promise<{blob: Blob, isKept: boolean}>} */
function download(path, file) {
  const running = downloads.get(path);
  if (running) return running.done;
  const done = fromTheHost(path, file, (bytes) => {
    started.received += bytes;
  })
    .then(async (blob) => {
      const keeping = caches.open(CACHE).then((cache) => cache.put(keyOf(file), responseOf(file, blob)));
      return { blob, isKept: await keeping.then(() => true).catch(() => false) };
    })
    .finally(() => downloads.delete(path));
  const started = { received: 0, done };
  downloads.set(path, started);
  return done;
}

/** @type {(file: Listed) => Promise<ArrayBuffer | undefined>} One that has gone bad is thrown out. */
async function checked(file) {
  const found = await kept(file);
  const content = await found?.arrayBuffer().catch(() => undefined);
  if (content && (await isWhole(file, content))) return content;
  if (found) await (await caches.open(CACHE)).delete(keyOf(file));
}

/** @type {(path: string, file: Listed) => Promise<Response>} */
async function serve(path, file) {
  // Checking these would take a tenth of a start, so it is left until Python fails.
  if (path.startsWith("python/"))
    return (await kept(file)) ?? responseOf(file, (await download(path, file)).blob);
  const content = atHand.get(path) ?? (await checked(file));
  if (content && !file.optional) atHand.set(path, content);
  return responseOf(file, content ?? (await download(path, file)).blob);
}

async function checkPython() {
  for (const [path, file] of Object.entries(FILES)) if (path.startsWith("python/")) await checked(file);
  return new Response();
}

/** @returns {Promise<[string, Listed][]>} What the road needs, and this device has not got. */
async function missing() {
  const keys = await caches.open(CACHE).then((cache) => cache.keys());
  const own = new Set(keys.map(({ url }) => url));
  return Object.entries(FILES).filter(([, file]) => !file.optional && !own.has(keyOf(file)));
}

async function report() {
  const lacking = await missing().catch(() => Object.entries(FILES).filter(([, file]) => !file.optional));
  return new Response(
    JSON.stringify({
      files: Object.entries(FILES).flatMap(([path, { size, optional }]) => (optional ? [] : [[path, size]])),
      left: lacking.map(([path, { size }]) => [path, size - (downloads.get(path)?.received ?? 0)]),
    }),
  );
}

/** @type {(path: string) => Promise<Response>} */
async function keep(path) {
  const file = FILES[path];
  // Python may have asked for it since it was reported missing.
  if (file && (await kept(file))) return new Response("kept");
  const fetched = file && (await download(path, file).catch(() => undefined));
  return new Response(fetched ? (fetched.isKept ? "kept" : "no-room") : "failed");
}

/** @type {(request: Request, target: string) => Promise<Response>} */
async function fromPython(request, target) {
  const { method, mode, referrer, destination } = request;
  if (method !== "GET" && destination !== "iframe" && !referrer.startsWith(BASE)) return Response.error();
  const body = method === "GET" ? new ArrayBuffer(0) : await request.arrayBuffer();
  const asked = {
    method,
    target,
    type: request.headers.get("content-type"),
    body,
    isPage: mode === "navigate",
  };
  const windows = await worker.clients.matchAll();
  const shells = windows.filter(({ url }) => !url.startsWith(`${BASE}page/`) && url.startsWith(BASE));
  /** @type {Promise<{status: number, headers: Record<string, string>, body?: BodyInit}>[]} Only one of them has the database. */
  const answers = shells.map(
    (shell) =>
      new Promise((resolve, reject) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = ({ data }) => (data.answer ? resolve(data.answer) : reject());
        shell.postMessage({ name: "answer", given: [asked] }, [port2]);
      }),
  );
  const answer = await Promise.any(answers).catch(() => undefined);
  if (!answer) return asked.isPage ? Response.redirect(`${BASE}#${target}`, 303) : Response.error();
  const { status, headers } = answer;
  if (headers.location) return Response.redirect(new URL(headers.location, BASE), status);
  return new Response(status === 204 ? null : answer.body, { status, headers });
}

worker.addEventListener("fetch", (event) => {
  const { origin, pathname, search } = new URL(event.request.url);
  if (!(origin + pathname).startsWith(BASE)) return;
  const path = (origin + pathname).slice(BASE.length) || "index.html";
  const file = Object.hasOwn(FILES, path) ? FILES[path] : undefined;
  if (file) event.respondWith(serve(path, file));
  else if (path === "~report") event.respondWith(report());
  else if (path === "~check") event.respondWith(checkPython());
  else if (path.startsWith("~keep/")) event.respondWith(keep(path.slice("~keep/".length)));
  else if (path.startsWith("page/")) event.respondWith(fromPython(event.request, path.slice(4) + search));
});

/** The first version starts at once, and fills up behind the shelf. A later one comes whole, or not at all. */
async function install() {
  if (!worker.registration.active) return;
  const wanted = await missing();
  const fetchSome = async () => {
    for (let next = wanted.pop(); next; next = wanted.pop()) {
      if (!(await download(...next)).isKept) throw new Error("There is no room for the new version");
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, fetchSome));
}

async function activate() {
  await worker.clients.claim();
  const cache = await caches.open(CACHE);
  const own = new Set(Object.values(FILES).map(keyOf));
  for (const key of await cache.keys()) if (!own.has(key.url)) await cache.delete(key);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", ({ data }) => {
  if (data === "take over") worker.skipWaiting();
});
