// The look of every paper in this folder. Set one with `typst compile A.typ`.

#let small(body) = block(text(size: 0.87em, fill: luma(50), body))
#let worth(marks) = if marks == "1" [1 mark] else [#marks marks]

#let exam(title: "", who: "", code: "", paper: "a4", body) = {
  set page(
    paper: if paper == "letter" { "us-letter" } else { paper }, margin: (x: 19mm, y: 20mm),
    header: text(size: 0.87em, title + h(1fr) + who),
    footer: context text(size: 0.87em, "Quiz code " + code + h(1fr) + counter(page).display()),
  )
  set text(font: "DejaVu Sans", size: 9.5pt, ligatures: false)
  set smartquote(enabled: false)
  set par(leading: 0.65em, spacing: 0.9em)
  set table(stroke: 0.5pt)
  show raw: set text(font: "DejaVu Sans Mono", size: 1.15em)
  counter(page).update(1)
  body
}

// `marks` has a pair for each question: its number, and its worth.
#let cover(title: "", who: "", name: "", id: "", marks: (), total: "", instructions) = {
  v(18mm)
  align(center, text(size: 2.2em, weight: "bold", title))
  align(center, text(size: 1.3em, who))
  v(8mm)
  let line(words) = box(width: 100%, stroke: (bottom: 0.5pt), inset: (bottom: 4pt), words + h(1pt))
  grid(columns: (auto, 1fr), gutter: 7mm, align: bottom, [Name], line(name), [Student id], line(id))
  v(8mm)
  instructions
  v(8mm)
  let rows = marks.map(((number, most)) => (number, most, [])) + (([*Total*], strong(total), []),)
  let across = calc.ceil(rows.len() / 16)
  let tables = rows.chunks(calc.ceil(rows.len() / across)).map(some => table(
    columns: (auto, auto, 16mm), inset: 6pt, align: center, [*Question*], [*Out of*], [*Mark*], ..some.flatten(),
  ))
  align(center, grid(columns: calc.min(across, 3), gutter: 4mm, ..tables))
  pagebreak()
}

#let drawing(file, width: auto, alt: none) = [#box(image(file, width: width, alt: alt))<picture>]
// A picture of any size, made smaller only if it would not fit the page.
#let picture(file, width: auto, alt: none) = [#box(context {
  let drawn = image(file, width: width, alt: alt)
  let size = measure(drawn)
  let factor = calc.min(1, 172mm / size.width, 170mm / size.height)
  scale(factor * 100%, reflow: true, box(width: size.width, height: size.height, drawn))
})<picture>]
#let pictures(..each) = block(width: 100%, sticky: true, each.pos().join(h(6pt, weak: true)))
#let maths(file, width: 1em, depth: 0em, alt: none) = box(baseline: depth, image(file, width: width, alt: alt))

// A question stays on one page with its pictures, which shrink a little if that is what it takes.
// Measuring is most of the time that Typst takes, so nothing is measured inside what is measured.
#let question(number, marks: none, on-one-page: true, body) = {
  let whole = {
    block(sticky: true, text(size: 1.2em, weight: "bold")[Question #number] + if marks != none [#h(1fr) (#worth(marks))])
    body
  }
  let zoomed(zoom) = { show <picture>: it => box(scale(zoom, reflow: true, it)); whole }
  v(2.6em, weak: true)
  if not on-one-page { whole } else { layout(room => {
    let height(it) = measure(it, width: room.width).height
    let fits(it) = height(it) <= room.height
    let fitting = if fits(whole) { whole } else if fits(zoomed(60%)) { (85%, 70%, 60%).map(zoomed).find(fits) }
    if fitting != none { return block(breakable: false, width: 100%, fitting) }
    show <part>: it => block(breakable: height(it) > room.height * 0.7, it)
    whole
  }) }
}

#let part(letter, marks: none, body) = v(1.5em, weak: true) + [#grid(
  columns: (7mm, 1fr, auto), column-gutter: (0mm, 3mm),
  strong[#letter)], body, if marks != none { text(size: 0.87em)[\[#marks\]] },
)<part>]

// One of several instances that a part asks about.
#let each(label, body) = grid(columns: (10mm, 1fr), align: horizon, [(#label)], body)

// Places to answer. In a key they are filled in.
#let written(words) = text(weight: "bold", fill: rgb("#12408a"), words)
#let slot(label, width: 12mm, words) = box(inset: (bottom: 3pt), stack(
  spacing: 2pt, text(size: 0.8em, label + h(1pt)),
  box(stroke: 0.5pt, grid(rows: (0mm, 9mm), align: center + horizon, box(width: width), pad(x: 1.5mm, written(words)))),
))
#let slots(..each) = block(each.pos().join(h(2mm, weak: true)))
#let tick(on: false, words) = (
  box(width: 3.6mm, height: 3.6mm, stroke: 0.5pt, baseline: 0.6mm, if on { align(center + horizon, written[✓]) }), words,
)
#let options(..each) = grid(columns: (auto, 1fr), column-gutter: 2.5mm, row-gutter: 2.4mm, ..each.pos().flatten())
#let options-in-a-row(..each) = block(par(leading: 1.1em, each.pos().map(((mark, words)) => box(mark + h(1.2mm) + words)).join(h(5mm, weak: true))))
#let answer-table(columns: 1, ..cells) = table(
  columns: columns, rows: (auto, 7mm), align: center + horizon, ..cells,
)
#let room(lines) = block(width: 100%, height: 4mm + 6mm * lines, stroke: 0.5pt, breakable: lines > 12)
