// A host may serve the page at its folder's address without the last slash. Every relative
// address would then miss, so this runs before any is read.
if (!/(\/|\/index|\.html)$/.test(location.pathname)) {
  history.replaceState(history.state, "", `${location.pathname}/${location.search}${location.hash}`);
}
