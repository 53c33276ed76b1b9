"use strict";
// Hides the entries that lack a word of the search.
const search = document.getElementById("search");
const entries = [...document.querySelectorAll(".entry")].map((entry) => [entry, entry.textContent.toLowerCase()]);

function filter() {
  const words = search.value.toLowerCase().split(/\s+/);
  entries.forEach(([entry, text]) => (entry.hidden = !words.every((word) => text.includes(word))));
  for (const section of document.querySelectorAll("section")) {
    section.hidden = !section.querySelector(".entry:not([hidden])");
  }
  const shown = document.querySelectorAll("article:not([hidden])").length;
  document.getElementById("count").textContent = `${shown} of ${document.querySelectorAll("article").length} functions`;
}

search.oninput = filter;
// A link may lead to something that the search has hidden.
addEventListener("click", (event) => {
  const link = event.target.closest("a");
  if (link && document.getElementById(link.hash.slice(1)).closest("[hidden]")) {
    search.value = "";
    filter();
  }
});
search.parentElement.hidden = false;
filter();
