"""Drives a headless Chromium through the DevTools protocol, over a pair of pipes."""

import base64
import json
import os
import select
import shutil
import subprocess
import tempfile

PATIENCE_S = 120
FLAGS = ["--headless", "--remote-debugging-pipe", "--use-angle=swiftshader",
         "--enable-unsafe-swiftshader", "--no-first-run", "--disable-background-networking",
         "--disable-component-update", "--disable-sync", "--disable-quic"]


class Chromium:
    def __init__(self):
        self.profile = tempfile.mkdtemp()
        command = [os.environ.get("CHROMIUM", "chromium"), *FLAGS,
                   f"--user-data-dir={self.profile}", *["--no-sandbox"] * (os.geteuid() == 0)]
        # It reads from descriptor 3 and writes to 4.
        self.process = subprocess.Popen(
            ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh", *command],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
        self.unread = b""
        self.calls = 0
        self.events = []
        self.session = None
        target = self.call("Target.createTarget", url="about:blank")["targetId"]
        self.session = self.call("Target.attachToTarget", targetId=target,
                                 flatten=True)["sessionId"]
        for domain in ["Page", "Runtime", "Log"]:
            self.call(f"{domain}.enable")

    def close(self):
        self.process.terminate()
        self.process.communicate()
        shutil.rmtree(self.profile, ignore_errors=True)

    def receive(self):
        while b"\0" not in self.unread:
            ready = select.select([self.process.stdout], [], [], PATIENCE_S)[0]
            part = self.process.stdout.read(1 << 20) if ready else b""
            if not part:
                raise RuntimeError("Chromium does not answer")
            self.unread += part
        message, self.unread = self.unread.split(b"\0", 1)
        return json.loads(message)

    def call(self, method, **parameters):
        self.calls += 1
        request = {"id": self.calls, "method": method, "params": parameters}
        if self.session:
            request["sessionId"] = self.session
        self.process.stdin.write(json.dumps(request).encode() + b"\0")
        while (message := self.receive()).get("id") != self.calls:
            self.events.append(message)
        if "error" in message:
            raise RuntimeError(f"{method}: {message['error']}")
        return message["result"]

    def open(self, url):
        self.call("Runtime.evaluate", expression="0")  # Collects the last page's events.
        if "#" in url:  # Going to a fragment of the same page would load nothing.
            self.open("about:blank")
        self.events.clear()
        self.call("Page.navigate", url=url)
        self.await_event("Page.loadEventFired")

    def await_event(self, method):
        while not (found := [event for event in self.events if event.get("method") == method]):
            self.events.append(self.receive())
        return found[0]["params"]

    def evaluate(self, expression):
        answer = self.call("Runtime.evaluate", expression=expression, awaitPromise=True,
                           returnByValue=True)
        assert "exceptionDetails" not in answer, answer["result"].get("description")
        return answer["result"].get("value")

    def resize(self, width, height, pixel_ratio=1, phone=False):
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height,
                  deviceScaleFactor=pixel_ratio, mobile=phone)
        self.call("Emulation.setTouchEmulationEnabled", enabled=phone, maxTouchPoints=5)

    def prefer(self, media="", **features):
        """As in prefer("print"), or prefer(color_scheme="dark"). With nothing, as at first."""
        self.call("Emulation.setEmulatedMedia", media=media, features=[
            {"name": f"prefers-{name.replace('_', '-')}", "value": value}
            for name, value in features.items()])

    def touch(self, *steps):
        """Each step is where the fingers are: they come down at the first, and lift at the end."""
        for i, fingers in enumerate([*steps, []]):
            self.call("Input.dispatchTouchEvent",
                      type="touchEnd" if not fingers else "touchMove" if i else "touchStart",
                      touchPoints=[{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(fingers)])

    def click(self, x, y):
        self.drag((x, y), (x, y))

    def type(self, keys):
        for key in keys:
            for kind in ["keyDown", "keyUp"]:
                self.call("Input.dispatchKeyEvent", type=kind,
                          **{"key": "Tab", "windowsVirtualKeyCode": 9} if key == "\t" else
                          {"key": key})

    def drag(self, start, end):
        for kind, (x, y) in [("mousePressed", start), ("mouseMoved", end), ("mouseReleased", end)]:
            self.call("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    def frames(self):
        """Gives the page two frames in which to draw."""
        self.evaluate("new Promise(done => "
                      "requestAnimationFrame(() => requestAnimationFrame(done)))")

    def screenshot(self):
        """The page as a PNG file's bytes."""
        self.frames()
        return base64.b64decode(self.call("Page.captureScreenshot")["data"])

    def complaints(self):
        """The console's errors, and its warnings from WebGL, which is how GL errors show."""
        found = []
        for event in self.events:
            method, details = event.get("method"), event.get("params", {})
            if method == "Runtime.exceptionThrown":
                found.append(str(details["exceptionDetails"]))
            elif method == "Runtime.consoleAPICalled" and details["type"] in ("error", "warning"):
                found.append(" ".join(str(part.get("value")) for part in details["args"]))
            elif method == "Log.entryAdded":
                entry = details["entry"]
                if entry["level"] == "error" or "INVALID_" in entry["text"]:
                    found.append(entry["text"])
        return found
