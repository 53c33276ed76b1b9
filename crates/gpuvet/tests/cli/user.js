// Uses a page through its controls, and replaces it with the findings as JSON.
const wrong = [];
const one = (selector) => document.querySelector(selector);
const every = (selector) => [...document.querySelectorAll(selector)];
const labelled = (selector, text) => every(selector).find((element) => element.textContent.startsWith(text));
onerror = (message) => wrong.push(message);
addEventListener("securitypolicyviolation", (event) => wrong.push(event.violatedDirective));

function expect(seen, expected) {
  if (JSON.stringify(seen) !== JSON.stringify(expected)) wrong.push({ seen, expected });
}

function enter(selector, value) {
  one(selector).value = value;
  one(selector).dispatchEvent(new Event("input"));
}

function tell(steps) {
  let finished = false;
  try {
    steps();
    finished = true;
  } catch (error) {
    wrong.push(error.stack);
  }
  every("details").forEach((details) => (details.open = true));
  const tooWide = document.documentElement.scrollWidth > innerWidth;
  document.body.textContent = JSON.stringify({ finished, wrong, tooWide });
}

// The run is `large_run(50_000)`.
function useReport() {
  const count = () => parseInt(one("#count").textContent);
  const first = () => one("#rows code").textContent;
  expect([count(), every("#rows > *").length, every("*").length < 3000], [50000, 50, true]);
  one("#next").click();
  expect(first(), "area0/name:number=50");
  one("#unexpected").click();
  expect([count(), first()], [100, "area1/name:number=1"]);
  enter("#outcome", "missing");
  expect(count(), 50);
  enter("#target", "0");
  expect(count(), 0);
  one("#clear").click();
  enter("#area", "area2");
  enter("#target", "1");
  expect([count(), first()], [5000, "area2/name:number=7"]);

  one("#clear").click();
  enter("#search", "AREA1/*=49001 alert(1)");
  expect([count(), one("#rows [data-field=expected]").textContent], [1, "7"]);
  expect(/^49001 .!--.script .\/text..\/svg..script.alert/.test(one("#rows [data-field=seen]").textContent), true);
  expect(document.scripts.length, 2);
  one("button[data-outcome=crash]").click();
  expect([count(), first()], [50, "area0/name:number=5"]);

  const states = ["cuMemAlloc_v2", "cuGraphLaunch", "cuInit"].map((call) => labelled(".calls button", call).className);
  expect([every(".calls").length, states], [1, ["used", "lacking", "unreached"]]);
  for (const [call, cases] of [["cuInit", 0], ["cuGraphLaunch", 50], ["cuMemAlloc_v2", 5000]]) {
    labelled(".calls button", call).click();
    expect(count(), cases);
  }
  one("#call").click();
  expect(count(), 25000);
}

function usePlan() {
  const shown = () => every("article").filter((entry) => entry.checkVisibility()).map((entry) => entry.id);
  expect(shown().length, every("article").length);
  enter("#search", "ARRAY/flagged cuArrayCreate");
  expect(shown(), ["array-flagged-cuda"]);
  expect(every("section:not([hidden]) h2").map((title) => title.id), ["array", "calls-cuda"]);
  enter("#search", "cuGraphicsMapResources");
  expect(every("section:not([hidden]) h2").map((title) => title.id), ["uncovered-cuda"]);
  one("a[href='#copy']").click();
  expect(shown().length, every("article").length);
}
