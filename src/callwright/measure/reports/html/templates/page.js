"use strict";
// Text from a run reaches the page only through textContent.
const { texts, trials } = JSON.parse(document.getElementById("data").textContent);

// A trial is a row of numbers into `texts`: these columns, then a role, a label and a text for each passage.
const FILTERS = ["run", "suite", "category", "difficulty", "outcome", "cause", "change"];
const COLUMNS = [...FILTERS, "id", "repeat", "prompt"];
const PAGE = 25;
const MOST_CHOICES = 500;

const form = document.getElementById("filters");
const [previous, next, status, list] = ["previous", "next", "found", "trials"].map((id) => document.getElementById(id));
let found = trials;
let start = 0;
let folded;

function element(tag, className, text) {
  return Object.assign(document.createElement(tag), { className, textContent: text ?? "" });
}

function offerChoices() {
  FILTERS.forEach((name, column) => {
    const select = form.elements[name];
    const used = new Set(trials.map((trial) => texts[trial[column]]));
    const choices = [...used].filter(Boolean).sort().slice(0, MOST_CHOICES);
    select.append(...choices.map((choice) => new Option(choice, choice)));
    select.parentElement.hidden = used.size < 2;
  });
}

function holding(word) {
  folded ??= texts.map((text) => text.toLowerCase());
  const hits = folded.map((text) => text.includes(word));
  // Of a passage only the text counts, or "user" would match every trial.
  const searched = (place) => place < COLUMNS.length || (place - COLUMNS.length) % 3 === 2;
  return (trial) => trial.some((number, place) => hits[number] && searched(place));
}

function filter() {
  const tests = form.elements.search.value.toLowerCase().split(/\s+/).filter(Boolean).map(holding);
  FILTERS.forEach((name, column) => {
    const wanted = form.elements[name].value;
    if (wanted) tests.unshift((trial) => texts[trial[column]] === wanted);
  });
  found = trials.filter((trial) => tests.every((test) => test(trial)));
  turnTo(0);
}

function turnTo(first) {
  start = first;
  const page = found.slice(start, start + PAGE);
  const [from, to, all] = [start + 1, start + page.length, found.length].map((number) => number.toLocaleString("en"));
  status.textContent = page.length ? `Trials ${from}–${to} of ${all}` : "No trial matches.";
  previous.disabled = start === 0;
  next.disabled = start + PAGE >= found.length;
  list.replaceChildren(...page.map(row));
}

function row(numbers) {
  const trial = Object.fromEntries(COLUMNS.map((name, column) => [name, texts[numbers[column]]]));
  const varying = ["run", "suite"].filter((name) => !form.elements[name].parentElement.hidden);
  const summary = element("summary", "");
  summary.append(
    element("span", `outcome ${trial.outcome}`, trial.outcome === "error" ? `error: ${trial.cause}` : trial.cause || "pass"),
    Object.assign(element("span", "id", trial.id), { title: trial.id }),
    element("span", "prompt", trial.prompt.slice(0, 300)),
    element("span", "where quiet", [...varying, "repeat"].map((name) => trial[name]).filter(Boolean).join(" · ")),
  );
  const details = element("details", "trial");
  details.append(summary, transcript(numbers.slice(COLUMNS.length).map((number) => texts[number])));
  return details;
}

function transcript(parts) {
  const passages = element("dl", "transcript");
  for (let place = 0; place < parts.length; place += 3) {
    const [role, label, text] = parts.slice(place, place + 3);
    passages.append(element("dt", "", label), element("dd", role, text));
  }
  return passages;
}

function narrowTo(filters) {
  form.elements.search.value = "";
  for (const name of FILTERS) {
    const select = form.elements[name];
    const wanted = filters[name] ?? "";
    if (![...select.options].some((option) => option.value === wanted)) select.append(new Option(wanted, wanted));
    select.value = wanted;
  }
  filter();
}

form.addEventListener("input", filter);
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("reset", () => narrowTo({}));
previous.addEventListener("click", () => turnTo(start - PAGE));
next.addEventListener("click", () => turnTo(start + PAGE));
for (const link of document.querySelectorAll("[data-filters]")) {
  link.addEventListener("click", () => narrowTo(JSON.parse(link.dataset.filters)));
}

const theme = document.getElementById("theme");
theme.addEventListener("click", () => {
  const { style } = document.documentElement;
  const dark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = dark ? "light" : "dark";
});

offerChoices();
filter();
theme.hidden = document.getElementById("browser").hidden = false;
