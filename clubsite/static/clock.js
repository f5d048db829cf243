// Counts down each [data-ends] clock by the server's time. This device's own date and time are never read.
"use strict";

window.roundClock = (() => {
  const NEARLY_UP = 120;
  let serverAhead = null;

  function tick() {
    if (serverAhead === null) return;
    for (const clock of document.querySelectorAll(".clock[data-ends]")) {
      const left = Math.max(0, Math.ceil(clock.dataset.ends - serverAhead - performance.now() / 1000));
      write(clock.querySelector(".face"), `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`);
      write(clock.querySelector(".state"), left ? "Time left" : "Time is up");
      clock.classList.toggle("nearly", left > 0 && left <= NEARLY_UP);
      clock.classList.toggle("up", !left);
    }
  }

  function write(element, text) {
    if (element.textContent !== text) element.textContent = text;
  }

  function setTo(serverSeconds) {
    const ahead = serverSeconds - performance.now() / 1000;
    // An answer is always a little late. Following each small delay would make the seconds stutter.
    if (serverAhead === null || ahead > serverAhead || ahead < serverAhead - 2) serverAhead = ahead;
    tick();
  }

  // A page that is not cached carries the time itself.
  document.addEventListener("htmx:load", ({ target }) => {
    const clock = target.querySelector(".clock[data-now]");
    if (clock) setTo(Number(clock.dataset.now));
  });
  setInterval(tick, 200);
  return { setTo };
})();
