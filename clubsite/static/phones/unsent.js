// On "my night": points out hands that were tapped with no connection and have not reached the desk.

import { button, byId, fill, make } from "./elements.js";
import { keep, keyOf, unsentTables } from "./kept.js";

const box = byId("unsent");
const { owner } = box.dataset;

function show() {
  const notices = unsentTables(owner).map(([game, table]) => make("div", { className: "notice warning stack", role: "alert" },
    make("p", {}, make("b", {}, `This phone has hands for game ${game} that are not sent yet.`)),
    make("a", { className: "button primary", href: `games/${game}/tables/${table}/hands/` }, "Open them"),
    button("", () => forget(game, table), "They are not needed")));
  fill(box, ...notices);
  box.hidden = !notices.length;
}

function forget(game, table) {
  keep(keyOf({ owner, game, table }), null);
  show();
}

addEventListener("pageshow", show);
show();
