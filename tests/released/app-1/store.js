// Stores a database, given in Base64, and a device's token, just as the first app without a server did.
async ([encoded, token]) => {
  const file = Uint8Array.from(atob(encoded), (letter) => letter.charCodeAt(0));
  const opening = indexedDB.open(`stolek ${new URL(".", location.href).pathname}`, 1);
  opening.onupgradeneeded = () => {
    const [blocks, notes] = ["blocks", "notes", "earlier"].map((name) => opening.result.createObjectStore(name));
    for (let at = 0; at < file.length; at += 16384) blocks.put(file.slice(at, at + 16384), at);
    notes.put(token, "token");
    notes.put("5f0c1f0e-7b1a-4c55-9d57-0d4d3c2b1a00", "owner");
  };
  await new Promise((done) => {
    opening.onsuccess = done;
  });
  opening.result.close();
}
