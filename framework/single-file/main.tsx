// The whole game in one page: the Grader runs here, in place of a server.
import { showGame } from "../web/game.tsx";
import { localClient } from "./local-client.ts";
import { PAGE_DATA_ID, type PageData } from "./page-data.ts";

const data: PageData = JSON.parse(document.getElementById(PAGE_DATA_ID)?.textContent ?? "");

showGame(localClient(data));
