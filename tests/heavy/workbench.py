"""What the workbench's tests and its benchmark share: a static host, and a student at the page."""

import base64
import http.server
import json
import threading
import time

import kit
from chromium import Chromium

SITE = kit.BUILD / "workbench"
CONTROL = 2  # DevTools' number for that key, held down.
KEY_CODES = {"Enter": 13, "Tab": 9, "Escape": 27, "F6": 117, "End": 35, "Home": 36}
SETTLED = "document.querySelector('#status').dataset.state !== 'busy'"


class Host:
    """Serves folders under sub-paths, with no special headers, and counts the bytes it sends."""

    def __init__(self, **folders):
        self.folders, self.sent, self.up = folders, 0, True
        self.gate = threading.Event()  # The compiler waits until this is set.
        self.gate.set()
        host = self

        class Handler(http.server.SimpleHTTPRequestHandler):
            def translate_path(self, path):
                _, name, rest = (path + "/" * (path.count("/") < 2)).split("/", 2)
                self.directory = str(host.folders.get(name, SITE / "nowhere"))
                return super().translate_path(f"/{rest}")

            def do_GET(self):
                if "/compiler-" in self.path:
                    host.gate.wait()
                if host.up:
                    super().do_GET()

            def copyfile(self, source, target):
                content = source.read()
                host.sent += len(content)
                target.write(content)

            def log_message(self, *_):
                pass

        self.server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.server.handle_error = lambda *_: None  # A page that is left drops its requests.
        threading.Thread(target=self.server.serve_forever, daemon=True).start()

    def url(self, name):
        return f"http://127.0.0.1:{self.server.server_port}/{name}/"

    def close(self):
        self.up = False
        self.gate.set()
        self.server.shutdown()
        self.server.server_close()


class Page:
    """What needs only `evaluate`, and so works in any browser."""

    def wait(self, condition):
        deadline = time.monotonic() + 3 * kit.PATIENCE_S  # A save may run every check of a lab.
        while not (value := self.evaluate(condition)) and value != {}:  # An element comes as {}.
            assert time.monotonic() < deadline, f"never {condition}: {self.text('#status')}"
            time.sleep(0.05)
        return value

    def settle(self):
        self.wait(SETTLED)

    def text(self, selector):
        return self.evaluate(f"document.querySelector({selector!r}).innerText")

    def file(self, path):
        return self.evaluate(f"bench.work.text({str(path)!r})")

    def put(self, path, text):
        content = f"new TextEncoder().encode({json.dumps(text)})"
        self.evaluate(f"bench.work.write({str(path)!r}, {content})")

    def states(self):
        return self.evaluate("""Object.fromEntries(
            [...document.querySelectorAll('#exercises button')]
            .map(button => [button.value, button.querySelector('.state').dataset.state]))""")

    def verdict(self, exercise, sources):
        """Of the kit with those files in place of its own: its state, its lines and its log."""
        return self.evaluate(f"""bench.checks.check({exercise!r}, new Map(
            Object.entries({json.dumps(sources)})
                .map(([path, text]) => [path, new TextEncoder().encode(text)])))""")


class Student(Chromium, Page):
    def __init__(self):
        super().__init__()
        self.downloads = kit.scratch()
        self.open_tab()

    def visit(self, url, until=SETTLED):
        self.open("about:blank")
        self.open(url)
        self.wait(until)

    def open_tab(self):
        """Goes on in a new tab, and returns its target."""
        self.session = None
        target = self.call("Target.createTarget", url="about:blank")["targetId"]
        self.session = self.call("Target.attachToTarget", targetId=target,
                                 flatten=True)["sessionId"]
        for domain in ["Page", "Runtime", "Log"]:
            self.call(f"{domain}.enable")
        self.resize(1366, 768)
        self.call("Page.setDownloadBehavior", behavior="allow", downloadPath=str(self.downloads))
        return target

    def renderers(self):
        session, self.session = self.session, None
        processes = self.call("SystemInfo.getProcessInfo")["processInfo"]
        self.session = session
        return [each["id"] for each in processes if each["type"] == "renderer"]

    def press(self, key, modifiers=0):
        code = KEY_CODES.get(key) or ord(key.upper())
        text = "" if modifiers else {"Enter": "\r"}.get(key, key if len(key) == 1 else "")
        self.call("Input.dispatchKeyEvent", type="keyDown", key=key, text=text,
                  windowsVirtualKeyCode=code, modifiers=modifiers)
        self.call("Input.dispatchKeyEvent", type="keyUp", key=key, windowsVirtualKeyCode=code,
                  modifiers=modifiers)

    def insert(self, text):
        self.call("Input.insertText", text=text)

    def retype(self, text):
        """Replaces all that is in the editor, or in a field."""
        self.press("a", CONTROL)
        self.insert(text)

    def save(self):
        self.press("s", CONTROL)
        self.settle()

    def hit(self, selector):
        self.click(*self.evaluate(f"""(() => {{
            const it = document.querySelector({selector!r});
            it.scrollIntoView({{block: 'nearest'}});
            const box = it.getBoundingClientRect();
            return [box.x + box.width / 2, box.y + box.height / 2];
        }})()"""))

    def choose(self, exercise):
        self.hit(f'#exercises [value="{exercise}"]')

    def drop(self, name, content):
        self.evaluate(f"""(() => {{
            const dataTransfer = new DataTransfer();
            const bytes = Uint8Array.from(atob('{base64.b64encode(content).decode()}'),
                                          each => each.charCodeAt(0));
            dataTransfer.items.add(new File([bytes], {name!r}));
            document.querySelector('#notice-open')?.remove();
            document.body.dispatchEvent(new DragEvent('drop', {{dataTransfer, bubbles: true}}));
        }})()""")
        return self.wait("document.querySelector('#notice-open span')?.innerText")

    def downloaded(self, name):
        path = self.downloads / name
        kit.eventually(path.exists)
        return path.rename(kit.scratch() / name)

    def lab_picture(self):
        return self.evaluate("document.querySelector('#picture').toDataURL()")

    def after_next_picture(self, action):
        self.evaluate("""window.drawn = false; document.querySelector('#picture')
            .addEventListener('picture', () => { drawn = true; }, {once: true})""")
        action()
        self.wait("drawn")
