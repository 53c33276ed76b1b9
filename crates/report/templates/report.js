"use strict";
// Filters the results, shows a window of them, and draws the coverage. Data only ever becomes text nodes.
const WINDOW = 50;
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
byId("data").remove();

function make(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

// Each text is spelled out at first, and later named by its place.
const texts = [];
const results = data.rows.map(([target, outcome, expected, microseconds, ...items]) => {
  const places = items.map((item) => (typeof item === "string" ? texts.push(item) - 1 : item));
  const [family, parameters, place, message, lacks] = places.slice(0, 5).map((item) => texts[item]);
  return {
    target, outcome: data.outcomes[outcome], expected, microseconds, family, place, message, lacks,
    id: family + parameters, area: family.split("/")[0], fields: places.slice(5),
  };
});
data.rows = null;

const filters = ["search", "outcome", "area", "target", "unexpected"].map(byId);
const [search, outcome, area, target, unexpected] = filters;
let call = null;
let matches = [];
let start = 0;

function offer(select, all, key, name = (value) => value, order = undefined) {
  const counts = new Map();
  results.forEach((result) => counts.set(result[key], (counts.get(result[key]) ?? 0) + 1));
  select.add(new Option(all, ""));
  [...counts.keys()].sort(order).forEach((value) => select.add(new Option(`${name(value)} (${counts.get(value)})`, value)));
  select.hidden = counts.size < 2 && select === target;
}

// Whether a result has the word, in its id, its message or the text of a field. `*` stands for any text.
function hasWord(word) {
  const parts = word.split("*");
  const isIn = (text) => {
    const lower = text.toLowerCase();
    let from = 0;
    return parts.every((part) => {
      const found = lower.indexOf(part, from);
      from = found + part.length;
      return found >= 0;
    });
  };
  const known = [];
  const isInField = (place, index) => index % 2 === 1 && (known[place] ??= isIn(texts[place]));
  return (result) => isIn(result.id) || isIn(result.message) || isIn(result.place) || result.fields.some(isInField);
}

// The cases of the functions that used a call, those that lacked it, and the failures that name it.
function concerns(name, place) {
  const users = new Set((data.targets[place].coverage[name] ?? []).map((family) => data.families[family]));
  const [inTrace, inMessage] = [hasWord(`${name.toLowerCase()}(`), new RegExp(`\\b${name}\\b`)];
  return (result) => users.has(result.family) || inMessage.test(result.message) || inTrace(result);
}

function filter() {
  const tests = search.value.toLowerCase().split(/\s+/).filter(Boolean).map(hasWord);
  for (const select of [outcome, area, target].filter((select) => select.value)) {
    const { id, value } = select;
    tests.unshift((result) => String(result[id]) === value);
  }
  if (unexpected.checked) tests.unshift((result) => !result.expected);
  if (call) tests.push(concerns(call.name, call.place));
  Object.assign(byId("call"), { hidden: !call, textContent: `${call?.name} ✕` });
  matches = results.filter((result) => tests.every((test) => test(result)));
  show(0);
}

function show(first) {
  start = first;
  const shown = matches.slice(start, start + WINDOW);
  const range = matches.length > WINDOW ? `; showing ${start + 1} to ${start + shown.length}` : "";
  byId("count").textContent = `${matches.length} of ${results.length} results${range}`;
  byId("previous").disabled = start === 0;
  byId("next").disabled = start + WINDOW >= matches.length;
  byId("rows").replaceChildren(...shown.map(row));
}

function row(result) {
  const remark = result.expected ? (["pass", "skip", "differs"].includes(result.outcome) ? "" : "known") : "unexpected";
  const device = data.targets.length > 1 ? data.targets[result.target].name.split(":")[0] : "";
  const facts = [remark, result.place, device, `${(result.microseconds / 1000).toFixed(1)} ms`].filter(Boolean);
  const summary = make("summary", "", make("b", result.outcome, result.outcome), make("code", "", result.id));
  summary.append(make("small", "", facts.join(" · ")));
  if (result.message) summary.append(make("span", "message dim", result.message));
  const list = make("dl", "");
  const fields = ["on", data.targets[result.target].name, ...result.fields.map((place) => texts[place])];
  for (let index = 0; index < fields.length; index += 2) {
    list.append(make("dt", "", fields[index]), make("dd", "", fields[index + 1]));
    list.lastChild.dataset.field = fields[index];
  }
  return make("details", "", summary, list);
}

function find(wanted) {
  for (const control of [search, outcome, area, target]) control.value = wanted[control.id] ?? "";
  unexpected.checked = false;
  call = wanted.call;
  filter();
  byId("results").scrollIntoView();
}

// A call that worked in one case and was refused in another is no stub.
function drawCoverage({ name, calls, coverage }, place) {
  const lacking = new Set(results.filter((result) => result.target === place).map((result) => result.lacks));
  const stateOf = (call) => (call in coverage ? "used" : lacking.has(call) ? "lacking" : "unreached");
  if (calls.every((call) => stateOf(call) === "unreached")) return;
  const meanings = { used: "used in a passing case", lacking: "missing or stub", unreached: "not reached" };
  const summary = make("summary", "", make("b", "", name));
  for (const [state, meaning] of Object.entries(meanings)) {
    summary.append(" ", make("span", state, `${calls.filter((call) => stateOf(call) === state).length} ${meaning}`));
  }
  const groups = new Map();
  for (const call of [...calls].sort()) {
    const button = make("button", stateOf(call), call);
    button.title = meanings[stateOf(call)];
    button.onclick = () => find({ target: place, call: { name: call, place } });
    const word = call.match(/[A-Z][a-z]+|[A-Z]+(?![a-z])/)?.[0] ?? call;
    if (!groups.has(word)) groups.set(word, make("div", ""));
    groups.get(word).append(button);
  }
  const map = make("div", "calls", ...[...groups].flatMap(([word, buttons]) => [make("small", "", word), buttons]));
  const section = byId("coverage");
  section.append(Object.assign(make("details", "", summary, map), { open: section.hidden }));
  section.hidden = false;
}

offer(outcome, "any outcome", "outcome", undefined, (a, b) => data.outcomes.indexOf(a) - data.outcomes.indexOf(b));
offer(area, "any area", "area");
offer(target, "any device", "target", (place) => data.targets[place].name, (a, b) => a - b);
filters.forEach((control) => (control.oninput = filter));
// A call belongs to the map of one device.
target.oninput = byId("call").onclick = () => {
  call = null;
  filter();
};
byId("clear").onclick = () => find({});
byId("previous").onclick = () => show(start - WINDOW);
byId("next").onclick = () => show(start + WINDOW);
for (const button of document.querySelectorAll("button[data-cause]")) {
  button.hidden = false;
  button.onclick = () => find({ ...button.dataset, search: button.dataset.cause });
}
byId("results").hidden = results.length === 0;
data.targets.forEach(drawCoverage);
document.querySelectorAll("nav a").forEach((link) => (link.hidden = byId(link.hash.slice(1)).hidden));
filter();
