// What each explorer shows is kept in the address, as in #crime?Trait=FS&open=ID;service?Show=lie.
// The first suite is the one to scroll to.

function readAddress() {
  const parts = location.hash.slice(1).split(";").filter((part) => part.includes("?"));
  return new Map(parts.map((part) => [part.split("?")[0], new URLSearchParams(part.slice(part.indexOf("?")))]));
}

function writeAddress(states, isStep) {
  const parts = states.filter(([, state], i) => i === 0 || String(state)).map(([suite, state]) => `${suite}?${state}`);
  history[isStep ? "pushState" : "replaceState"](null, "", `#${parts.join(";")}`);
}
