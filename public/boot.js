// Runs before the first paint: sets the look, loads the app, and speaks up if anything fails.
// It is a classic script in old syntax, so that a browser too old for the app can still say so.
(function () {
  "use strict";
  var root = document.documentElement;
  var LONGEST_WAIT_FOR_RELEASE_MS = 15000;
  // Chromium puts off a change of release by half a minute if it meets a request of the page.
  var LAST_REQUESTS_MS = 1000;

  // The base is relative, so it is pinned before the router changes the address.
  document.querySelector("base").href = document.baseURI;

  // A puzzle inside another site's page keeps apart from the visitor's own games and settings.
  var isEmbedded = /[?&]embed\b/.test(location.search);
  if (isEmbedded) root.setAttribute("data-embedded", "");

  try {
    var stored = JSON.parse(isEmbedded ? "" : localStorage.getItem("ninefold:settings")).data;
    var settings = stored.settings || stored;
    root.setAttribute("data-accent", stored.accent || "blue");
    root.setAttribute("data-big-board", Boolean(stored.big_board));
    root.setAttribute("data-theme", settings.theme);
    root.setAttribute("data-text-size", settings.text_size || "normal");
  } catch (noSettings) {
    root.setAttribute("data-theme", "system");
  }

  if (location.hash) root.setAttribute("data-linked", "");

  // The board in the HTML is for someone who has no game of their own, and has followed no link to one.
  try {
    var hasGame = localStorage.getItem("ninefold:current") || sessionStorage.getItem("ninefold:current");
    if (!hasGame && !location.hash) root.setAttribute("data-first-visit", "");
  } catch (noStorage) {
    // The app then starts on a random puzzle, rather than on the same one at every visit.
  }

  // Lines that are a whole number of the screen's pixels wide all look alike.
  function measurePixel() {
    var ratio = window.devicePixelRatio || 1;
    root.style.setProperty("--line", Math.max(1, Math.floor(ratio)) / ratio + "px");
  }
  measurePixel();
  addEventListener("resize", measurePixel);

  function element(id) {
    return document.getElementById(id);
  }

  // A reload alone would bring the same release again, though a mended one may be waiting.
  function takeWaitingRelease(registration) {
    if (!registration || !registration.waiting) return false;
    navigator.serviceWorker.addEventListener("controllerchange", reload);
    registration.waiting.postMessage("take over");
    return true;
  }

  function withRegistration(use) {
    if (!navigator.serviceWorker) return use();
    navigator.serviceWorker.getRegistration().then(use, function () {
      use();
    });
  }

  function reload() {
    location.reload();
  }

  function reloadIntoLatestRelease() {
    element("reload").disabled = true;
    setTimeout(reload, LONGEST_WAIT_FOR_RELEASE_MS);
    withRegistration(function (registration) {
      function settle() {
        if (registration && registration.installing) registration.installing.onstatechange = settle;
        else if (!takeWaitingRelease(registration)) reload();
      }
      if (registration) registration.update().then(settle, settle);
      else reload();
    });
  }

  function fail(cause) {
    element("loading").hidden = true;
    element(cause).hidden = false;
    element("failure").hidden = false;
    // A modal dialog would stay on top of the message.
    var dialog = document.querySelector("dialog[open]");
    if (dialog) dialog.remove();
  }

  function isSupported() {
    // The smallest module with a SIMD instruction: one function that splats a zero.
    var simd = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];
    return (
      typeof WebAssembly === "object" && WebAssembly.validate(new Uint8Array(simd)) && CSS.supports("selector(:has(a))")
    );
  }

  function watchForCrash(error) {
    if (error instanceof WebAssembly.RuntimeError) fail("crashed");
  }

  function load() {
    element("reload").onclick = reloadIntoLatestRelease;
    if (!isSupported()) return fail("too-old");
    addEventListener("error", function (event) {
      watchForCrash(event.error);
    });
    addEventListener("unhandledrejection", function (event) {
      watchForCrash(event.reason);
    });
    addEventListener("ninefold-load-failed", downloadFailed);
    var script = document.createElement("script");
    script.type = "module";
    script.src = root.getAttribute("data-assets") + "/start.js";
    script.onerror = downloadFailed;
    document.head.appendChild(script);
  }

  function downloadFailed() {
    fail("not-loaded");
    // This is also how the browser's own reload gets out of a broken release.
    setTimeout(function () {
      withRegistration(takeWaitingRelease);
    }, LAST_REQUESTS_MS);
  }

  document.addEventListener("DOMContentLoaded", load);
})();
