import { showGame } from "./game.tsx";
import { httpClient } from "./http-client.ts";

showGame(httpClient);
