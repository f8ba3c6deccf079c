import type { JSX } from "preact";
import { Amounts } from "../../../web/panels/lists.tsx";
import { headingOf } from "../../shared/grid.ts";
import type { View } from "../world/view.ts";
import { imageOf, letterOf } from "./looks.ts";
import { Sprite } from "./map.tsx";

/** The hero's health and belongings, the compass, and the creatures in sight. */
export function Sheet({ view }: { view: View }): JSX.Element {
  const { hero, compass, mode, on, things, tiles } = view;
  const { health, maxHealth, weapon, armour, keys, gold } = hero.stats;
  const { level, experience, skills } = hero.progress;
  const gear = mode === "crawler" ? { Weapon: `+${weapon}`, Armour: `+${armour}`, Keys: keys } : {};
  return (
    <>
      <Bar label="Health" value={health} most={maxHealth} />
      {mode === "crawler" && on.includes("growth") && (
        <p class="rank">
          <strong>Level {level}</strong> <span>{experience} experience</span>
          {skills.map((skill) => (
            <span key={skill} class="chip" data-tone="good">
              {skill}
            </span>
          ))}
        </p>
      )}
      <Amounts kind="inventory" of={{ ...gear, Potions: hero.potions.length, Gold: gold }} />
      {compass && (
        <p class="compass">
          <svg viewBox="-12 -12 24 24" aria-hidden="true">
            <circle r="11" />
            {compass.direction && (
              <path
                d="M0-9 5 6 0 3-5 6z"
                transform={`rotate(${(headingOf(compass.direction) * 180) / Math.PI})`}
              />
            )}
          </svg>
          {compass.direction
            ? `Go ${compass.direction}: ${compass.steps} to the goal`
            : "You are at the goal"}
        </p>
      )}
      <ul class="in-sight" aria-label="Creatures in sight">
        {things.map(
          (thing) =>
            thing.is === "creature" && (
              <li key={thing.id}>
                {tiles ? <Sprite image={imageOf(thing)} /> : <kbd>{letterOf(thing)}</kbd>}
                <Bar label={thing.name} value={thing.health} most={thing.maxHealth} />
              </li>
            ),
        )}
      </ul>
    </>
  );
}

function Bar({ label, value, most }: { label: string; value: number; most: number }): JSX.Element {
  return (
    <p class="bar" data-low={value * 3 <= most} style={{ "--share": `${(100 * value) / most}%` }}>
      <span>{label}</span> <span>{`${value}/${most}`}</span>
    </p>
  );
}
