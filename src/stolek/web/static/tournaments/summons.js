// On every page of a server. A tab that plays in a tournament is fetched for each round, wherever it has gone.

import { kept } from "../preferences.js";

const address =
  document.querySelector("meta[name=destination]")?.getAttribute("content") ??
  kept("tournament", "sessionStorage");
if (address && !document.querySelector("#destination"))
  import("./away.js").then(({ follow }) => follow(address));
