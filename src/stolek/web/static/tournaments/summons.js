// On every page of a server. A tab that plays in a tournament is fetched for each round, wherever it has gone.

function remembered() {
  try {
    return sessionStorage.getItem("tournament");
  } catch {
    return null;
  }
}

const address = document.querySelector("meta[name=destination]")?.getAttribute("content") ?? remembered();
if (address && !document.querySelector("#destination"))
  import("./away.js").then(({ follow }) => follow(address));
