// Runs before the first paint: sets the theme, loads the app, and speaks up if anything fails.
// It is a classic script in old syntax, so that a browser too old for the app can still say so.
(function () {
  "use strict";
  var root = document.documentElement;
  var LONGEST_WAIT_FOR_RELEASE_MS = 15000;
  // Chromium puts off a change of release by half a minute if it meets a request of the page.
  var LAST_REQUESTS_MS = 1000;

  // The base is relative, so it is pinned before the router changes the address.
  document.querySelector("base").href = document.baseURI;

  try {
    root.setAttribute("data-theme", JSON.parse(localStorage.getItem("ninefold:settings")).data.theme);
  } catch (noSettings) {
    root.setAttribute("data-theme", "system");
  }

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
    element("failure-cause").textContent = cause;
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
    if (error instanceof WebAssembly.RuntimeError)
      fail("Ninefold ran into a fault and has stopped. Reload to carry on.");
  }

  function load() {
    element("reload").onclick = reloadIntoLatestRelease;
    if (!isSupported()) {
      return fail(
        "This browser is too old for Ninefold, or has WebAssembly turned off. " +
          "Use Chrome or Edge 111, Firefox 121, Safari 16.4, or a later one."
      );
    }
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
    fail("Ninefold could not be loaded. Check your connection, then reload.");
    // This is also how the browser's own reload gets out of a broken release.
    setTimeout(function () {
      withRegistration(takeWaitingRelease);
    }, LAST_REQUESTS_MS);
  }

  document.addEventListener("DOMContentLoaded", load);
})();
