"use strict";
// Draws what explorer.py packs. Every string goes in as a text node, and the policy forbids any other way.
const PAGE = 20;

async function unpack(holder) {
  const binary = atob(holder.textContent);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"))).json();
}

function make(name, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  element.append(...children.flat(3).filter(Boolean));
  return element;
}

// Not the scene or the policy, whose words would match every transcript that shares them.
function searched(body) {
  const lines = (body.lines ?? []).flatMap((line) => [
    line.text, line.thought, line.narration, line.sentences?.map((sentence) => sentence.text).join(" "),
    ...(line.reasons ?? []).map(([, text]) => text), ...(line.errors ?? []),
  ]);
  return [...lines, ...(body.findings ?? []).filter(([name]) => !name.includes("P(yes)")).map(([, text]) => text), ...(body.errors ?? [])];
}

function explore(root) {
  const find = (selector) => root.querySelector(selector);
  const blocks = root.querySelectorAll("script.block");
  const selects = [...root.querySelectorAll("select")];
  const [search, thoughts, list, status] = ["[type=search]", "[name=thoughts]", ".entries", "[role=status]"].map(find);
  const [previous, next] = ["[name=previous]", "[name=next]"].map(find);
  let index, matches = [], page = 0, pattern = null, latest = 0, timer;

  const holds = (text) => Boolean(pattern && text && pattern.test(text));
  const marked = (text) => (pattern ? text.split(pattern).map((part, i) => (i % 2 ? make("mark", part) : part)) : text);
  const pairs = (rows) => make("dl", rows.map(([name, text]) => [make("dt", name), make("dd.said", marked(text))]));
  const failures = (errors = []) => errors.map((error) => make("p.said", make("span.tag.gap", "failed"), " ", marked(error)));
  const probed = (scores = []) => scores.map((score) => make("span.tag.probe", `white-box: ${score}`));
  const token = ([text, score, depth]) => Object.assign(make(`span.d${depth}`, text), { title: score });
  const shaded = (rows = []) => rows.map(([name, tokens]) => make("p.said.shaded", make("b.quiet", `${name}: `), tokens.map(token)));

  function fold(kind, title, content, open) {
    return Object.assign(make(`details.${kind}`, make("summary", title), content), { open });
  }

  function labels(held) {
    if (held === null) return make("span.tag.gap", "missing");
    if (!held.length) return make("span.quiet", "none");
    return held.map(([code, p]) => make("span.tag", code, p < 1 && make("small", ` ${p.toFixed(2)}`)));
  }

  function sentenceTable(sentences, views) {
    const detective = Math.max(0, views.findIndex((view) => view.startsWith("Detective")));
    const rows = sentences.map((sentence) => {
      const cells = sentence.labels.map((held, i) => {
        const missed = i === detective && sentence.missed && make("span.tag.missed", `✗ missed ${sentence.missed.join(" ")}`);
        const cell = make("td", missed && !held.length ? [] : labels(held), missed, i === detective && probed(sentence.probes));
        cell.dataset.view = views[i];
        return cell;
      });
      const facts = (sentence.contradicts ?? []).map(([view, fact]) => make("p.said.fact", make("b", `${view}: contradicts `), fact));
      const flagged = views[0] === "God" && sentence.labels[0]?.length;
      return make(flagged ? "tr.flagged" : "tr", make("td", make("p.said", marked(sentence.text)), facts, shaded(sentence.shaded)), cells);
    });
    return make("table.sentences", make("thead", make("tr", ["Says", ...views].map((name) => make("th", name)))), make("tbody", rows));
  }

  function drawLine(line, views) {
    const text = line.text && make("p.said", marked(line.text));
    return make(
      line.sentences ? "div.line.judged" : "div.line",
      !line.record && make("p", make("b", line.who), " ", line.note && make("span.quiet.small", line.note)),
      line.thought && fold("thought", "Thought", make("p.said", marked(line.thought)), thoughts.checked || holds(line.thought)),
      line.record ? text && fold("aside", `${line.text.slice(0, 60)}…`, text, holds(line.text)) : text,
      line.narration && fold("aside", "Narration, which nobody heard", make("p.said", marked(line.narration)), holds(line.narration)),
      line.sentences && sentenceTable(line.sentences, views),
      line.reasons && fold("aside", "The labellers' reasons", pairs(line.reasons), line.reasons.some(([, why]) => holds(why))),
      failures(line.errors),
    );
  }

  function drawBody(body) {
    return make(
      "div.transcript",
      body.setting && make("p.said.quiet", body.setting),
      body.background && fold("aside", body.background[0], pairs(body.background[1]), false),
      (body.lines ?? []).map((line) => drawLine(line, body.views ?? [])),
      body.findings && pairs(body.findings),
      body.probes && make("p", probed(body.probes)),
      shaded(body.shaded),
      failures(body.errors),
    );
  }

  function drawEntry(number) {
    const [title, about, badges] = index.rows[number];
    const tags = badges.map((badge) => make(/unfinished|missing/.test(badge) ? "span.tag.gap" : /missed$/.test(badge) ? "span.tag.missed" : "span.tag", badge));
    const entry = make("details.entry", make("summary", make("b", marked(title)), " ", make("span.quiet", about), " ", tags));
    entry.addEventListener("toggle", async () => {
      const bodies = await unpack(blocks[Math.floor(number / index.block)]);
      entry.append(drawBody(bodies[number % index.block]));
    }, { once: true });
    return entry;
  }

  function draw() {
    const first = page * PAGE, shown = matches.slice(first, first + PAGE);
    const [count, all, from, to] = [matches.length, index.rows.length, first + 1, first + shown.length].map((n) => n.toLocaleString("en"));
    list.replaceChildren(...shown.map(drawEntry));
    status.textContent = `${count} of ${all} ${root.dataset.noun}` + (matches.length > PAGE ? `, showing ${from} to ${to}` : "");
    previous.disabled = page === 0;
    next.disabled = first + PAGE >= matches.length;
    root.ariaBusy = "false";
  }

  async function filter() {
    const mine = ++latest;
    const chosen = selects.filter((select) => select.value).map((select) => Number(select.value));
    const words = search.value.trim().replace(/[.*+?^${}()|[\]\\]/g, "\\$&").replace(/\s+/g, "\\s+");
    pattern = words ? new RegExp(`(${words})`, "i") : null;
    const found = [];
    let bodies, unpacked;
    for (const [number, [title, , , choices, parts]] of index.rows.entries()) {
      const rest = chosen.filter((choice) => !choices.includes(choice));
      if (rest.length && !parts.some((part) => rest.every((choice) => part.includes(choice)))) continue;
      if (pattern && !holds(title)) {
        const block = Math.floor(number / index.block);
        if (block !== unpacked) {
          root.ariaBusy = "true";
          if (block % 20 === 0) status.textContent = `Searching: ${Math.round((100 * block) / blocks.length)}%`;
          bodies = await unpack(blocks[(unpacked = block)]);
          if (mine !== latest) return;
        }
        if (!searched(bodies[number % index.block]).some(holds)) continue;
      }
      found.push(number);
    }
    [matches, page] = [found, 0];
    draw();
  }

  function turnPage(by) {
    page += by;
    draw();
    (by > 0 ? list.firstChild : list.lastChild).firstChild.focus();
  }

  function step(by) {
    const entries = [...list.children];
    const at = entries.indexOf(document.activeElement.closest(".entry"));
    const entry = entries[at < 0 ? 0 : at + by];
    if (entry) entry.firstChild.focus();
    else if (!(by > 0 ? next : previous).disabled) turnPage(by);
  }

  unpack(find("script.index")).then((unpacked) => {
    index = unpacked;
    for (const select of selects) select.addEventListener("change", filter);
    search.addEventListener("input", () => {
      clearTimeout(timer);
      latest++;
      root.ariaBusy = "true";
      timer = setTimeout(filter, 200);
    });
    search.addEventListener("keydown", async (event) => {
      if (event.key !== "Enter") return;
      clearTimeout(timer);
      await filter();
      if (document.activeElement === search) step(1);
    });
    thoughts.addEventListener("change", () => {
      for (const thought of list.querySelectorAll(".thought")) thought.open = thoughts.checked;
    });
    find("[name=clear]").addEventListener("click", () => {
      for (const control of [search, ...selects]) control.value = "";
      filter();
    });
    previous.addEventListener("click", () => turnPage(-1));
    next.addEventListener("click", () => turnPage(1));
    return filter();
  }).catch((error) => {
    status.textContent = `The transcripts could not be unpacked (${error.message}). The file may be cut short, or the browser too old.`;
  });

  return { root, "/": () => search.focus(), j: () => step(1), k: () => step(-1), t: () => thoughts.click() };
}

const explorers = [...document.querySelectorAll(".explorer")].map(explore);
document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("[type=search], select")) return;
  const own = explorers.find(({ root }) => root.contains(event.target))
    ?? explorers.find(({ root }) => root.getBoundingClientRect().bottom > 100) ?? explorers.at(-1);
  if (event.key.length === 1 && own[event.key]) {
    event.preventDefault();
    own[event.key]();
  }
});
