const PAGE_ROWS = 15;
const form = document.getElementById("filters");
const more = document.getElementById("more");
const rows = [...document.querySelectorAll("#decision-rows tr")];
const texts = rows.map((row) => row.textContent.toLowerCase());
let limit = PAGE_ROWS;

function show() {
  const { search, state, confidence } = form.elements;
  const words = search.value.toLowerCase().split(/\s+/);
  let matching = 0;
  rows.forEach((row, at) => {
    const matches =
      words.every((word) => texts[at].includes(word)) &&
      (!state.value || row.dataset.states.split(" ").includes(state.value)) &&
      (!confidence.value || row.dataset.confidence === confidence.value);
    if (matches) matching += 1;
    row.hidden = !matches || matching > limit;
  });
  more.hidden = matching <= limit;
  document.getElementById("shown").textContent = matching
    ? `Showing ${Math.min(matching, limit)} of ${matching}`
    : "No decision matches these filters";
}

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", () => {
  limit = PAGE_ROWS;
  show();
});
more.addEventListener("click", () => {
  const lastShown = rows.findLast((row) => !row.hidden);
  limit = rows.length;
  show();
  // The button is gone now, so the keyboard carries on from where the list had stopped.
  lastShown.tabIndex = -1;
  lastShown.focus();
});
form.hidden = false;
show();
