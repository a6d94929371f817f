/** On a small screen, moves each element that has a `data-compact` into the element that it names. */

/** The same query as in style/compact.css. */
const QUERY = matchMedia(
  "(max-width: 639px), (max-width: 899px) and (orientation: portrait), (max-height: 479px)",
);

export function isCompact() {
  return QUERY.matches;
}

export function followScreenSize() {
  const movers = [...document.querySelectorAll("[data-compact]")].map((element) => {
    const home = document.createComment("");
    element.before(home);
    return { element, home };
  });
  function move() {
    for (const { element, home } of movers) {
      const shelter = document.getElementById(element.getAttribute("data-compact") ?? "");
      if (shelter && isCompact()) shelter.append(element);
      else home.after(element);
    }
  }
  QUERY.addEventListener("change", move);
  move();
}
