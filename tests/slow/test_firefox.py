"""Back and reload in Firefox, which restores a form by itself. Playwright cannot drive Debian's build."""

import asyncio
import json
import os
import re
import shutil
from pathlib import Path

import aiohttp
import pytest
from report.staged import crime_run, saying

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not shutil.which("firefox-esr"), reason="needs Firefox")]

FALSE = "FS, false statement"
STATE = """JSON.stringify([
    document.querySelector("#crime [name=Trait]")?.value,
    [...document.querySelectorAll("#crime .entry")].map((e) => [e.querySelector("b").innerText, e.open]),
])"""
CHOOSE = """{
    const trait = document.querySelector("#crime [name=Trait]");
    trait.value = "%s";
    for (const name of ["input", "change"]) trait.dispatchEvent(new Event(name, {bubbles: true}));
}"""


class Tab:
    """The few commands of WebDriver BiDi that the test needs."""

    def __init__(self, socket):
        self.socket, self.context = socket, None

    async def send(self, method, **given):
        await self.socket.send_json({"id": 1, "method": method, "params": given})
        return await self.socket.receive_json()

    async def do(self, command, **given):
        assert "result" in await self.send(f"browsingContext.{command}", context=self.context, **given)

    async def evaluate(self, script):
        where = {"context": self.context}
        answer = await self.send("script.evaluate", expression=script, target=where, awaitPromise=False)
        return answer.get("result", {}).get("result", {}).get("value")

    async def comes_to(self, script, value):
        while await self.evaluate(script) != value:
            await asyncio.sleep(0.1)

    async def shows(self, trait, stories, opened=""):
        state = [trait, [[f"{story}-confrontation", story == opened] for story in stories]]
        await self.comes_to(STATE, json.dumps(state, separators=(",", ":")))


async def browse(tab):
    await tab.do("navigate", url=Path("run/report.html").resolve().as_uri(), wait="complete")
    await tab.shows("", "abcde")
    await tab.evaluate(CHOOSE % FALSE)
    await tab.shows(FALSE, "bd")
    await tab.evaluate('document.querySelector("#crime .entry > summary").click()')
    await tab.comes_to('location.hash.includes("open=")', True)
    await tab.do("reload", wait="complete")
    await tab.shows(FALSE, "bd", opened="b")
    await tab.do("navigate", url="about:blank", wait="complete")
    await tab.do("traverseHistory", delta=-1)
    await tab.shows(FALSE, "bd", opened="b")


async def in_firefox(work):
    Path("profile").mkdir()
    arguments = ["--headless", "--offline", "--profile", "profile", "--remote-debugging-port", "0"]
    firefox = await asyncio.create_subprocess_exec(
        "firefox-esr", *arguments, stderr=asyncio.subprocess.PIPE, env=os.environ | {"HOME": str(Path.cwd())}
    )
    try:
        address = None
        while not address and (line := await firefox.stderr.readline()):
            address = re.search(r"ws://\S+", line.decode())
        async with aiohttp.ClientSession() as http, http.ws_connect(f"{address[0]}/session") as socket:
            tab = Tab(socket)
            await tab.send("session.new", capabilities={})
            tab.context = (await tab.send("browsingContext.create", type="tab"))["result"]["context"]
            await work(tab)
    finally:
        firefox.terminate()
        await firefox.wait()


def test_reload_and_back_keep_the_filter_its_list_and_the_open_conversation(server):
    crime_run(
        server, "run", lambda call: saying("Out FS." if re.search("The [bd] office", call.text) else "Hi.")
    )
    asyncio.run(asyncio.wait_for(in_firefox(browse), 180))
