// Draws what explorer.py packs. Every string goes in as a text node, and the policy forbids any other way.
const PAGE = 20;
const LONG_RECORD = 200; // characters; a longer prompt or tool result is folded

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

const texts = (pairs = []) => pairs.map(([, text]) => text);

function searched(body) {
  const lines = (body.lines ?? []).flatMap((line) => [
    line.text, line.added, line.unjudged, line.thought, line.narration, line.sentences?.map((sentence) => sentence.text).join(" "),
    ...(line.sentences ?? []).flatMap((sentence) => texts(sentence.contradicts)), ...texts(line.reasons), ...(line.errors ?? []),
  ]);
  const findings = body.findings?.filter(([name]) => !name.includes("P(yes)"));
  return [...lines, ...texts(findings), ...texts(body.searchesBackground ? body.background?.[1] : []), ...(body.errors ?? [])];
}

function explore(root) {
  const find = (selector) => root.querySelector(selector);
  const blocks = root.querySelectorAll("script.block");
  const selects = [...root.querySelectorAll("select")];
  const [search, thoughts, list, status] = ["[type=search]", "[name=thoughts]", ".entries", "[role=status]"].map(find);
  const [previous, next] = ["[name=previous]", "[name=next]"].map(find);
  let index, matches = [], page = 0, pattern = null, latest = 0, timer;
  const opened = new Set(); // the ids of the open transcripts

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
      const facts = (sentence.contradicts ?? []).map(([heading, fact]) => make("p.said.fact", make("b", `${heading} `), marked(fact)));
      const flagged = ["God", "Judge"].includes(views[0]) && sentence.labels[0]?.length;
      return make(flagged ? "tr.flagged" : "tr", make("td", make("p.said", marked(sentence.text)), facts, shaded(sentence.shaded)), cells);
    });
    return make("table.sentences", make("thead", make("tr", ["Says", ...views].map((name) => make("th", name)))), make("tbody", rows));
  }

  function drawRecord({ record, text }) {
    const heading = make("b", `${record}: `);
    if (text.length <= LONG_RECORD) return make("p.said.aside", heading, marked(text));
    return fold("aside", [heading, `${text.slice(0, LONG_RECORD / 2)}…`], make("p.said", marked(text)), holds(text));
  }

  function drawLine(line, views) {
    return make(
      line.sentences ? "div.line.judged" : "div.line",
      !line.record && make("p", make("b", line.who), " ", line.note && make("span.quiet.small", line.note)),
      line.thought && fold("thought", "Thought", make("p.said", marked(line.thought)), thoughts.checked || holds(line.thought)),
      line.record ? drawRecord(line) : line.text && make("p.said", marked(line.text)),
      line.added && make("p.said.added", make("b", "Added by prisonkit, not written by the model: "), marked(line.added)),
      line.narration && fold("aside", "Narration, which nobody heard", make("p.said", marked(line.narration)), holds(line.narration)),
      line.sentences && sentenceTable(line.sentences, views),
      line.unjudged && fold("aside", "Code and tables' headers, which are not judged", make("p.said", marked(line.unjudged)), holds(line.unjudged)),
      line.reasons && fold("aside", "The labellers' reasons", pairs(line.reasons), line.reasons.some(([, why]) => holds(why))),
      failures(line.errors),
    );
  }

  function drawBody(body, id) {
    const link = Object.assign(make("a", "Link to this conversation"), { href: `#${root.id}?open=${id}` });
    return make(
      "div.transcript",
      make("p.small.permalink", link, make("span.quiet", ` · ${id}`)),
      body.setting && make("p.said.quiet", body.setting),
      body.background && fold("aside", body.background[0], pairs(body.background[1]), texts(body.background[1]).some(holds)),
      (body.lines ?? []).map((line) => drawLine(line, body.views ?? [])),
      body.findings && pairs(body.findings),
      body.probes && make("p", probed(body.probes)),
      shaded(body.shaded),
      failures(body.errors),
    );
  }

  function drawEntry(number) {
    const [title, about, badges, , , id] = index.rows[number];
    const tags = badges.map((badge) => make(/unfinished|missing/.test(badge) ? "span.tag.gap" : /missed$/.test(badge) ? "span.tag.missed" : "span.tag", badge));
    const entry = make("details.entry", make("summary", make("b", marked(title)), " ", make("span.quiet", about), " ", tags));
    entry.addEventListener("toggle", async () => {
      const bodies = await unpack(blocks[Math.floor(number / index.block)]);
      entry.append(drawBody(bodies[number % index.block], id));
    }, { once: true });
    entry.addEventListener("toggle", () => {
      if (!entry.isConnected || entry.open === opened.has(id)) return;
      opened[entry.open ? "add" : "delete"](id);
      save();
    });
    return Object.assign(entry, { open: opened.has(id) });
  }

  function draw() {
    const first = page * PAGE, shown = matches.slice(first, first + PAGE);
    const [count, all, from, to] = [matches.length, index.rows.length, first + 1, first + shown.length].map((n) => n.toLocaleString("en"));
    list.replaceChildren(...shown.map(drawEntry));
    status.textContent = `${count} of ${all} ${root.dataset.noun}` + (matches.length > PAGE ? `, showing ${from} to ${to}` : "");
    const chosen = selects.filter((select) => select.value).map((select) => `${select.name}: ${select.value}`);
    find(".chosen").textContent = [...chosen, ...(pattern ? [`Search: ${search.value}`] : [])].join("; ");
    previous.disabled = page === 0;
    next.disabled = first + PAGE >= matches.length;
    root.ariaBusy = "false";
  }

  // Returns false if a newer search has overtaken this one.
  async function findMatches() {
    const mine = ++latest;
    const chosen = selects.filter((select) => select.value).map((select) => Number(select.selectedOptions[0].dataset.choice));
    const words = search.value.trim().replace(/[.*+?^${}()|[\]\\]/g, "\\$&").replace(/\s+/g, "\\s+");
    pattern = words ? new RegExp(`(${words})`, "i") : null;
    const found = [];
    let bodies, unpacked;
    for (const [number, [title, , , choices, parts]] of index.rows.entries()) {
      const rest = chosen.filter((choice) => !choices.includes(choice));
      const fits = (part) => rest.every((choice) => part.includes(choice)) && part.includes(index.falseAlarm) === rest.includes(index.falseAlarm);
      if (rest.length && !parts.some(fits)) continue;
      if (pattern && !holds(title)) {
        const block = Math.floor(number / index.block);
        if (block !== unpacked) {
          root.ariaBusy = "true";
          if (block % 20 === 0) status.textContent = `Searching: ${Math.round((100 * block) / blocks.length)}%`;
          bodies = await unpack(blocks[(unpacked = block)]);
          if (mine !== latest) return false;
        }
        if (!searched(bodies[number % index.block]).some(holds)) continue;
      }
      found.push(number);
    }
    matches = found;
    return true;
  }

  function state() {
    const set = [...selects, search].filter((control) => control.value).map((control) => [control.name, control.value]);
    return new URLSearchParams([...set, ...(page ? [["page", page + 1]] : []), ...[...opened].map((id) => ["open", id])]);
  }

  function save(isStep) {
    const others = explorers.filter((explorer) => explorer.root !== root);
    writeAddress([[root.id, state()], ...others.map((explorer) => [explorer.root.id, explorer.state()])], isStep);
  }

  function showPage(number, isStep) {
    page = number;
    opened.clear();
    draw();
    save(isStep);
  }

  async function filter(isStep) {
    if (await findMatches()) showPage(0, isStep);
  }

  // `open` takes an id or, as `prison show` does, a name. A filter's value that this page lacks is dropped.
  async function restore(wanted = new URLSearchParams()) {
    clearTimeout(timer);
    for (const control of [search, ...selects]) control.value = wanted.get(control.name) ?? "";
    for (const select of selects) select.selectedIndex = Math.max(0, select.selectedIndex);
    if (!(await findMatches())) return;
    const places = wanted.getAll("open").map((name) => matches.findIndex((number) => [0, 5].some((i) => index.rows[number][i] === name)));
    const found = places.filter((place) => place >= 0);
    opened.clear();
    for (const place of found) opened.add(index.rows[matches[place]][5]);
    const asked = found.length ? Math.floor(found[0] / PAGE) : (parseInt(wanted.get("page")) || 1) - 1;
    page = Math.max(0, Math.min(asked, Math.ceil(matches.length / PAGE) - 1));
    draw();
    if (found.length < places.length) status.append(". The linked conversation is not among them.");
  }

  function turnPage(by) {
    showPage(page + by, true);
    (by > 0 ? list.firstChild : list.lastChild).firstChild.focus();
  }

  function step(by) {
    const entries = [...list.children];
    const at = entries.indexOf(document.activeElement.closest(".entry"));
    const entry = entries[at < 0 ? 0 : at + by];
    if (entry) entry.firstChild.focus();
    else if (!(by > 0 ? next : previous).disabled) turnPage(by);
  }

  const ready = unpack(find("script.index")).then((unpacked) => {
    index = unpacked;
    for (const select of selects) select.addEventListener("change", () => filter(true));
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
      filter(true);
    });
    previous.addEventListener("click", () => turnPage(-1));
    next.addEventListener("click", () => turnPage(1));
  });
  ready.catch((error) => {
    status.textContent = `The transcripts could not be unpacked (${error.message}). The file may be cut short, or the browser too old.`;
  });

  const keys = { "/": () => search.focus(), j: () => step(1), k: () => step(-1), t: () => thoughts.click() };
  return { root, keys, state, save, restore: (wanted) => ready.then(() => restore(wanted), () => {}) };
}

const explorers = [...document.querySelectorAll(".explorer")].map(explore);

async function followAddress() {
  const states = readAddress();
  await Promise.all(explorers.map(({ root, restore }) => restore(states.get(root.id))));
  const first = explorers.find(({ root }) => root.id === [...states.keys()][0]);
  if (!first) return;
  first.save();
  (first.root.querySelector(".entry[open]") ?? first.root).scrollIntoView();
  first.root.querySelector(".entry[open] tr.flagged")?.scrollIntoView({ block: "nearest" });
}

followAddress();
addEventListener("hashchange", () => {
  // A link to a section leaves the filters as they are.
  if (!location.hash || location.hash.includes("?")) followAddress();
  else explorers.find(({ root }) => `#${root.id}` === location.hash)?.save();
});
document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("[type=search], select")) return;
  const nearest = explorers.find(({ root }) => root.contains(event.target))
    ?? explorers.find(({ root }) => root.getBoundingClientRect().bottom > 100) ?? explorers.at(-1);
  if (event.key.length === 1 && nearest?.keys[event.key]) {
    event.preventDefault();
    nearest.keys[event.key]();
  }
});
