// A [data-copies] button copies a text box. Over plain HTTP there is no clipboard API, so it uses the selection.
"use strict";

document.addEventListener("click", ({ target }) => {
  if (!target.dataset.copies) return;
  const box = document.getElementById(target.dataset.copies);
  box.focus({ preventScroll: true });
  box.setSelectionRange(0, box.value.length);
  const copied = document.execCommand("copy");
  if (copied) target.focus();
  document.getElementById(target.dataset.reportsTo).textContent = copied ? "Copied." : "The text is selected. Copy it from the menu.";
});
