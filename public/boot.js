// Runs before the first paint: sets the theme, loads the app, and speaks up if anything fails.
// It is a classic script in old syntax, so that a browser too old for the app can still say so.
(function () {
  "use strict";
  var root = document.documentElement;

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
    element("reload").onclick = function () {
      location.reload();
    };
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
  }

  document.addEventListener("DOMContentLoaded", load);
})();
