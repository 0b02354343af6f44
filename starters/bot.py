"""A snake that joins a room from outside the browser. Change `move`, and leave the rest.

    pip install websockets
    python bot.py LINK [NAME]
"""
import asyncio
import json
import sys
from urllib.error import HTTPError
from urllib.parse import urljoin
from urllib.request import urlopen

import websockets

STEPS = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}


def move(game, you):
    """Takes the free cell that is nearest to food. Cells are [x, y], and a body starts at its head."""
    x, y = you["body"][0]
    taken = {tuple(cell) for snake in game["snakes"] for cell in snake["body"]}
    best, shortest = "up", float("inf")
    for direction, (across, down) in STEPS.items():
        next_x, next_y = x + across, y + down
        is_on_board = 0 <= next_x < game["width"] and 0 <= next_y < game["height"]
        if not is_on_board or (next_x, next_y) in taken:
            continue
        steps = min((abs(a - next_x) + abs(b - next_y) for a, b in game["food"]), default=0)
        if steps < shortest:
            best, shortest = direction, steps
    return best


def find_socket(link: str) -> str:
    """Asks the server where the room's socket is."""
    api = link.replace("/r/", "/api/rooms/")
    try:
        try:
            room = json.load(urlopen(api))
        except HTTPError as refusal:
            sys.exit(f"Error: {json.load(refusal)['error']['message']}")
    except OSError:
        sys.exit(f"Nothing answers at {link}")
    except ValueError:
        sys.exit(f"{link} is not a room's link.")
    return urljoin(api, room["socketUrl"]).replace("http", "ws", 1)


def answer(game: dict, my_id: str):
    """What to send after a snapshot, if anything."""
    for event in game["events"]:
        if event["type"] == "death" and event["id"] == my_id:
            print(f"Died at {event['cell']}: {event['cause']}", flush=True)
    if game["phase"] in ("lobby", "results"):
        return {"type": "ready", "ready": True}
    for snake in game["snakes"]:
        if snake["id"] == my_id and snake["alive"] and game["tick"] + 1 >= game["startTick"]:
            return {"type": "turn", "direction": move(game, snake)}


async def play(link: str, name: str = "Python bot") -> None:
    async with websockets.connect(find_socket(link), max_size=None) as socket:
        await socket.send(json.dumps({"type": "join", "protocol": 1, "name": name, "bot": True}))
        while True:
            message = json.loads(await socket.recv())
            if message["type"] == "welcome":
                my_id = message["playerId"]
                # The server may give it another name, as in a classroom.
                members = message["room"]["players"] + message["room"]["spectators"]
                print("Joined as", next(each["name"] for each in members if each["id"] == my_id), flush=True)
            if message["type"] == "error":
                print("Error:", message["message"], file=sys.stderr)
            if message["type"] == "snapshot" and (reply := answer(message, my_id)):
                await socket.send(json.dumps(reply))


if len(sys.argv) < 2 or "/r/" not in sys.argv[1]:
    sys.exit("Give a room's link: python bot.py http://localhost:3000/r/CODE")
try:
    asyncio.run(play(*sys.argv[1:3]))
except websockets.ConnectionClosed as closed:
    sys.exit(f"The connection closed: {closed.rcvd.reason if closed.rcvd else 'it was cut'}")
except KeyboardInterrupt:
    pass
