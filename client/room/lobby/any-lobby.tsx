import type { JSX } from "preact";
import type { RoomProps } from "../room-props.ts";
import { ControllerLobby } from "./controller-lobby.tsx";
import { Lobby } from "./lobby.tsx";
import { PartyLobby } from "./party-lobby.tsx";
import "./lobby.css";
import "./party.css";
import "../play/party-game.css";

const LOBBIES = { normal: Lobby, party: PartyLobby, controller: ControllerLobby };

export function AnyLobby(props: RoomProps): JSX.Element {
  const ForThisScreen = LOBBIES[props.state.mode];
  return <ForThisScreen {...props} />;
}
