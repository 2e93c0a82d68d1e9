// Makes report.html interactive. It plots nothing, and puts users' text only into textContent.
"use strict";

const tip = document.getElementById("tip");
const ring = document.createElementNS("http://www.w3.org/2000/svg", "circle");
ring.setAttribute("class", "ring");
ring.setAttribute("r", 3.5);

/** Four significant digits, or all of a count. An empty field has no value to rely on. */
function brief(field) {
  if (field === "") return "–";
  const x = Number(field.replace("Inf", "Infinity"));
  const plain = x === 0 || (Math.abs(x) >= 0.01 && Math.abs(x) < 1e4);
  const text = !Number.isFinite(x) ? field.replace("Inf", "∞")
    : plain ? String(Number(x.toPrecision(4))) : x.toExponential(3);
  return text.replaceAll("-", "−");
}

/** The lines that describe a point of a curve, or else a node. */
function describe(name, row) {
  if (!("n" in row)) {
    return ["node", ...Object.entries(row).filter(([field], i) => i < 6 || field === "weight")
      .map(([field, value]) => `${field}: ${brief(value)}`)];
  }
  const ratio = "mean_ratio" in row ? "_ratio" : "";
  const of = (field) => row[field + ratio];
  const range = (low, high) => `[${brief(of(low))}, ${brief(of(high))}]`;
  const random = Number(row.repetitions) > 1;
  const doubts = ["rounding", "unresolved", "failed"].filter((status) => row[status] !== "0");
  return [
    [name, `N = ${row.n}`, ratio && "as ratios"].filter(Boolean).join(", "),
    "x" in row && `x: ${brief(row.x)}`,
    `mean: ${brief(of("mean"))}`,
    of("mean_low") !== of("mean_high") && `95% interval: ${range("mean_low", "mean_high")}`,
    random && of("median") && `median: ${brief(of("median"))}`,
    random && (of("q10") || of("q90")) && `10% to 90%: ${range("q10", "q90")}`,
    random && of("geometric_mean") && `geometric mean: ${brief(of("geometric_mean"))}`,
    random && of("sd") && `sd: ${brief(of("sd"))}`,
    of("expected") && `exact mean: ${brief(of("expected"))}`,
    [`trials: ${row.repetitions}`, `${row.established} ok`, ...doubts.map((s) => `${row[s]} ${s}`)].join(", "),
  ].filter(Boolean);
}

function hideTip() {
  tip.textContent = "";
  tip.removeAttribute("style");
  ring.remove();
}

/** Rings a point, and describes it beside the ring, within the window. */
function showTip(svg, point) {
  ring.setAttribute("cx", point.x);
  ring.setAttribute("cy", point.y);
  svg.append(ring);
  tip.removeAttribute("style");
  tip.style.left = "0";
  tip.textContent = describe(point.name, point.row).join("\n");
  const at = ring.getBoundingClientRect();
  const left = Math.min(at.right + 8, document.documentElement.clientWidth - tip.offsetWidth - 8);
  const below = at.bottom + 8 + tip.offsetHeight < innerHeight;
  tip.style.left = `${Math.max(0, left) + scrollX}px`;
  tip.style.top = `${(below ? at.bottom + 8 : at.top - 8 - tip.offsetHeight) + scrollY}px`;
}

/** Lets the pointer and the arrow keys choose among the points of the curves that are shown. */
function watchPanel(svg, rows, data, hidden) {
  let points;
  let current;
  const shown = () => {
    points ??= svg.dataset.places.split(" ").filter(Boolean).map((place, i) => {
      const [x, y] = place.split(",").map(Number);
      const [series, ...values] = rows[i].split(",");
      const row = Object.fromEntries(data.fields.map((field, k) => [field, values[k]]));
      return { x, y, series, name: data.series[series], row };
    });
    return points.filter((point) => !hidden.has(point.series));
  };
  const nearest = (among, distance) =>
    among.reduce((best, point) => (distance(point) < distance(best) ? point : best), among[0]);
  const choose = (point) => {
    current = point;
    if (point) showTip(svg, point);
    else hideTip();
  };
  const follow = (event) => {
    const at = new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM().inverse());
    choose(nearest(shown(), (point) => Math.hypot(point.x - at.x, point.y - at.y)));
  };
  svg.addEventListener("pointermove", follow);
  svg.addEventListener("pointerdown", follow);
  svg.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && hideTip());
  svg.addEventListener("focus", () => choose(shown().includes(current) ? current : shown()[0]));
  svg.addEventListener("blur", hideTip);
  svg.addEventListener("keydown", (event) => {
    if (event.key === "Escape") hideTip();
    if (!event.key.startsWith("Arrow") || !current) return;
    event.preventDefault();
    const step = event.key === "ArrowRight" || event.key === "ArrowDown" ? 1 : -1;
    const curve = (series) => shown().filter((point) => point.series === series);
    if (event.key === "ArrowLeft" || event.key === "ArrowRight") {
      const own = curve(current.series);
      choose(own[own.indexOf(current) + step] ?? current);
    } else {
      const all = [...new Set(shown().map((point) => point.series))];
      const next = all[(all.indexOf(current.series) + step + all.length) % all.length];
      choose(nearest(curve(next), (point) => Math.abs(point.x - current.x)));
    }
  });
}

/** Quoted, and with an apostrophe where a spreadsheet would see a formula, as in summary.csv. */
function csvText(text) {
  return `"${text.replace(/^(?='*\s*[-+=@])/, "'").replaceAll('"', '""')}"`;
}

function download(name, data) {
  const lines = [["panel", "series", ...data.fields].join(",")];
  for (const panel of data.panels) {
    for (const row of panel.rows) {
      lines.push(`${csvText(panel.title)},${row.replace(/^\d+/, (series) => csvText(data.series[series]))}`);
    }
  }
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([lines.join("\r\n") + "\r\n"], { type: "text/csv" }));
  link.download = `${name}.csv`;
  link.click();
}

for (const figure of document.querySelectorAll("figure")) {
  const data = JSON.parse(figure.querySelector("script").textContent);
  const views = figure.querySelectorAll(".view");
  const hidden = new Set();
  const entries = [...figure.querySelectorAll(".legend [data-series]")];
  const update = () => {
    for (const element of figure.querySelectorAll("[data-series]")) {
      const off = hidden.has(element.dataset.series);
      element.classList.toggle("off", off);
      element.querySelector(".toggle")?.setAttribute("aria-pressed", !off);
    }
  };
  for (const entry of entries) {
    const series = entry.dataset.series;
    entry.querySelector(".toggle").addEventListener("click", () => {
      if (!hidden.delete(series)) hidden.add(series);
      update();
    });
    // A second press brings the others back.
    entry.querySelector(".only").addEventListener("click", () => {
      const others = entries.map((other) => other.dataset.series).filter((other) => other !== series);
      const alone = !hidden.has(series) && others.every((other) => hidden.has(other));
      hidden.clear();
      if (!alone) others.forEach((other) => hidden.add(other));
      update();
    });
  }
  for (const view of views) {
    view.querySelectorAll(".panel").forEach((svg, i) => watchPanel(svg, data.panels[i].rows, data, hidden));
  }
  figure.querySelector("select")?.addEventListener("change", (event) => {
    views.forEach((view, i) => (view.hidden = i !== event.target.selectedIndex));
  });
  figure.querySelector(".csv").addEventListener("click", () => download(figure.dataset.name, data));
}

/** The first number in a cell, with any power of ten that follows its interval; NaN for a dash. */
function numberIn(cell) {
  const text = cell.textContent.replaceAll("−", "-").replaceAll("∞", "Infinity").replace(/^[[<>]/, "");
  const power = text.replace(/ \[.*\]/, "").match(/^[-\d.]+×10(-?\d+)/);
  return parseFloat(text) * 10 ** (power ? Number(power[1]) : 0);
}

// Rows are sorted within their blocks, since only those can be compared. Dashes come last.
for (const heading of document.querySelectorAll("thead th")) {
  heading.querySelector("button").addEventListener("click", () => {
    const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    for (const other of heading.parentNode.cells) other.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    const byNumber = (a, b) =>
      Number.isNaN(numberIn(a)) - Number.isNaN(numberIn(b)) || sign * (numberIn(a) - numberIn(b)) || 0;
    const byText = (a, b) => sign * a.textContent.localeCompare(b.textContent, "en", { numeric: true });
    const order = heading.classList.contains("number") ? byNumber : byText;
    for (const block of heading.closest("table").tBodies) {
      const rows = [...block.querySelectorAll("tr:not(.block)")];
      block.append(...rows.sort((a, b) => order(a.cells[heading.cellIndex], b.cells[heading.cellIndex])));
    }
  });
}
